// What Kineo's own sources ask of an app, beyond <kineo/app.h>.
#ifndef KN_APP_APP_H
#define KN_APP_APP_H

#include "app/profile.h"

// kn_app_frame, telling the profile of each phase. That may be NULL.
kn_damage kn_app_profiled_frame(kn_app *app, kn_frame_desc frame, kn_profile *profile);

#endif
