// One pixel of the Mandelbrot set. The kernel and the program that checks it share this.
#pragma once

enum { WIDTH = 1024, HEIGHT = 768, TILE = 16, MAX_STEPS = 256 };

static inline unsigned escape_time(unsigned column, unsigned row) {
  float c_re = ((int)column - 736) * (3.0f / WIDTH),
        c_im = ((int)row - HEIGHT / 2) * (3.0f / WIDTH);
  float re = 0, im = 0;
  unsigned steps = 0;
  for (; steps < MAX_STEPS && re * re + im * im <= 4; steps++) {
    float next_re = re * re - im * im + c_re;
    im = 2 * re * im + c_im;
    re = next_re;
  }
  return steps;
}
