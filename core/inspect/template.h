// A template is a phrase with holes, which are filled from an event as it happens.
//
//   {object}  by its variable's name    {neighbour}  another object on the old map    {key}    {value}
//   {from}, {to}  a map; or its {to kind} or {to class}    {root}  of the new map
//   {index}, {representation} and the like  that member of the event; a number can count something: {capacity slots}
//   {site}, {function}  the subject     {premise}  what its optimised code relied on
//   {evidence}  a sentence on what a failed guard expected and met, after a space; or nothing
#ifndef SHAPELAB_INSPECT_TEMPLATE_H
#define SHAPELAB_INSPECT_TEMPLATE_H

#include "inspect/inspector.h"

char *narrate(Inspector *inspector, const Event *event, const char *template);

// Such as "`x` in M2 staying const".
const char *describe_premise(Inspector *inspector, DependencyGroup group, const Map *map, Key key);

#endif
