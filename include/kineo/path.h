#ifndef KINEO_PATH_H
#define KINEO_PATH_H
#endif
