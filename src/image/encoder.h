// What the writers of image formats share.
#ifndef KN_IMAGE_ENCODER_H
#define KN_IMAGE_ENCODER_H

#include <kineo/image_file.h>

// Each gets a description that is in range, with its defaults filled in. The file's bytes come from malloc, and the
// caller frees them after a failure. A failure's message gives the cause alone, as a clause.
kn_status kn_encode_png(kn_pixels pixels, const kn_encode_desc *desc, kn_encoded *file);
kn_status kn_encode_jpeg(kn_pixels pixels, const kn_encode_desc *desc, kn_encoded *file);
kn_status kn_encode_webp(kn_pixels pixels, const kn_encode_desc *desc, kn_encoded *file);

#endif
