#include "model/profile.h"

#include <string.h>

#define AS_PROFILE(...) {__VA_ARGS__},
const Profile profiles[PROFILE_COUNT] = {PROFILES(AS_PROFILE)};

const Profile *profile_named(const char *name) {
  for (const Profile *profile = profiles; profile < profiles + PROFILE_COUNT; profile++) {
    if (strcmp(profile->name, name) == 0) return profile;
  }
  return NULL;
}
