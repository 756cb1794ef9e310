/* Korean particles, whose form depends on the sound that the word before them ends in. */
#ifndef BASE_KOREAN_PARTICLES_H
#define BASE_KOREAN_PARTICLES_H

/*
 * Where `format` has a particle in both its forms, such as 이(가), leaves only the right one in
 * `text`, which was made from it.
 */
void korean_particles_agree(char *text, const char *format);

#endif
