// All of Kineo.
#ifndef KINEO_KINEO_H
#define KINEO_KINEO_H

#include <kineo/affine.h>
#include <kineo/allocator.h>
#include <kineo/angle.h>
#include <kineo/app.h>
#include <kineo/camera.h>
#include <kineo/canvas.h>
#include <kineo/clock.h>
#include <kineo/color.h>
#include <kineo/css_color.h>
#include <kineo/draw.h>
#include <kineo/effects.h>
#include <kineo/elementary.h>
#include <kineo/event.h>
#include <kineo/fonts.h>
#include <kineo/frame_rate.h>
#include <kineo/image.h>
#include <kineo/image_file.h>
#include <kineo/key.h>
#include <kineo/mat4.h>
#include <kineo/paint.h>
#include <kineo/path.h>
#include <kineo/pixels.h>
#include <kineo/quaternion.h>
#include <kineo/random.h>
#include <kineo/simd.h>
#include <kineo/space.h>
#include <kineo/status.h>
#include <kineo/text.h>
#include <kineo/text_source.h>
#include <kineo/vec2.h>
#include <kineo/vec3.h>

#endif
