// Stands for a GL driver: a library that is loaded at run time and has thread-local storage.
_Thread_local void *driver_context;
