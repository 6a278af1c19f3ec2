// Starts a thread on another core than its creator's. Linux, in a virtual machine above all, often queues a new thread
// behind its creator for some milliseconds, which is as long as many of our threads live.
#include <pthread.h>
#include <sched.h>

// Swift imports glibc without its GNU extensions.
extern int sched_getcpu(void);
extern int pthread_getaffinity_np(pthread_t, size_t, cpu_set_t *);
extern int pthread_setaffinity_np(pthread_t, size_t, const cpu_set_t *);

// Moves the thread off this core, then lets it run anywhere again. Where that is refused, it stays where it is.
static inline void higlint_move_to_another_core(pthread_t thread) {
    cpu_set_t allowed;
    int own = sched_getcpu();
    if (own < 0 || pthread_getaffinity_np(thread, sizeof allowed, &allowed) != 0) return;
    cpu_set_t others = allowed;
    __CPU_CLR_S(own, sizeof others, &others);
    if (pthread_setaffinity_np(thread, sizeof others, &others) == 0) {
        pthread_setaffinity_np(thread, sizeof allowed, &allowed);
    }
}
