#ifndef KINEO_TEXT_H
#define KINEO_TEXT_H
#endif
