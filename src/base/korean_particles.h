/* Korean particles, whose form depends on the sound that the word before them ends in. */
#ifndef BASE_KOREAN_PARTICLES_H
#define BASE_KOREAN_PARTICLES_H

/*
 * Korean formats write a particle in both its forms, such as 이(가). Given `text`, which was
 * printed from `format`, leaves in it only the form that suits the word before each particle.
 */
void korean_particles_agree(char *text, const char *format);

#endif
