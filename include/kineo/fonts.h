#ifndef KINEO_FONTS_H
#define KINEO_FONTS_H
#endif
