// QProcess starts its child in the parent's memory. ThreadSanitizer takes that for a fork and afterwards
// treats the parent as the child, so under it the child gets memory of its own.
#ifdef __SANITIZE_THREAD__

#include <cstdarg>
#include <dlfcn.h>
#include <sched.h>

extern "C" int clone(int (*run)(void*), void* stack, int flags, void* argument, ...) noexcept {
    std::va_list rest;
    va_start(rest, argument);
    int* descriptor = va_arg(rest, int*);
    va_end(rest);
    const auto next = reinterpret_cast<decltype(&clone)>(dlsym(RTLD_NEXT, "clone"));
    return next(run, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument, descriptor);
}

#endif
