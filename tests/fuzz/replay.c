// Takes libFuzzer's place under any compiler: gives a target each file that is named.
#include "target.h"

int main(int count, char *paths[]) {
  static uint8_t bytes[1 << 20];
  for (int i = 1; i < count; i++) {
    puts(paths[i]);
    fflush(stdout);
    FILE *file = fopen(paths[i], "rb");
    REQUIRE(file);
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    LLVMFuzzerTestOneInput(bytes, size);
  }
  return count < 2;
}
