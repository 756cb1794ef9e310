#include "ground/path.h"

#include <stddef.h>

const struct vector_path *vector_path_at(int index)
{
#ifdef VECTOR_PATHS_X86
    if (__builtin_cpu_supports("avx512cd") && index-- == 0)
        return &avx512_path;
    if (__builtin_cpu_supports("avx2") && index-- == 0)
        return &avx2_path;
#endif
    return index == 0 ? &scalar_path : NULL;
}
