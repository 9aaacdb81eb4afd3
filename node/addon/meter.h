// An allocator that counts what a JavaScript thread's objects hold, so that its garbage collector can be told.
#ifndef KN_NODE_METER_H
#define KN_NODE_METER_H

#include <kineo/allocator.h>

#include <node_api.h>
#include <stdbool.h>

// False if memory ran out. The meter lasts until the thread has ended and all its memory is released.
bool kn_meter_open(napi_env env);

// Any thread may use it.
const kn_allocator *kn_meter_allocator(napi_env env);

// Tells the collector what has changed, which may start a collection.
void kn_meter_report(napi_env env);

#endif
