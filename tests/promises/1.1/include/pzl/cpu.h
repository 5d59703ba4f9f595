/* Choosing vector code while the program runs, so that one build serves every CPU.
 *
 * Write the vector version inside `#ifdef __x86_64__`, and mark its functions with PZL_AVX2 or PZL_AVX512. Then choose
 * once, outside the loop:
 *
 *     counter *count = PZL_IF_AVX2(count_with_avx2, count_portably);
 *
 * On other processors the first argument is dropped, so it need not exist there. */
#ifndef PZL_CPU_H
#define PZL_CPU_H

#ifdef __x86_64__

/* Intel from Haswell on, and AMD from Excavator on. */
#define PZL_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#define PZL_IF_AVX2(vector, otherwise)                                                                                 \
    (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") ? (vector)      \
                                                                                                       : (otherwise))

/* Intel from Ice Lake on, and AMD from Zen 4 on. */
#define PZL_AVX512 __attribute__((target("avx512f,avx512bw,avx512vbmi,avx512bitalg,gfni,bmi,popcnt")))
#define PZL_IF_AVX512(vector, otherwise)                                                                               \
    (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vbmi") &&                                     \
             __builtin_cpu_supports("avx512bitalg") && __builtin_cpu_supports("gfni")                                  \
         ? (vector)                                                                                                    \
         : (otherwise))

#else

#define PZL_IF_AVX2(vector, otherwise) (otherwise)
#define PZL_IF_AVX512(vector, otherwise) (otherwise)

#endif

#endif
