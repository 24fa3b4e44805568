// Chooses the objects that get a card: those asked for, those that the step touched, and then a spread of maps.
#include "inspect/snapshot.h"

enum { MAX_OBJECT_CARDS = 8, MAX_ARRAY_CARDS = 6, MAX_OPENED_PER_MAP = 12, FEW_OBJECTS = 3 };

static void give_card(Census *census, Found *found) {
  if (!found || found->has_card) return;
  found->has_card = true;
  found->tally->cards++;
  Found **place = LIST_ADD(&census->inspector->scratch, census->cards);
  for (; place > census->cards.items && place[-1]->object->id > found->object->id; place--) *place = place[-1];
  *place = found;
}

static void give_requested_cards(Census *census, const ShapelabRequest *request) {
  if (request->kind == SHAPELAB_COMPARE) give_card(census, census_find(census, request->argument));
  if (request->kind != SHAPELAB_OPEN_MAP) {
    give_card(census, census_find(census, request->id));
    return;
  }
  for (uint32_t i = 0, given = 0; i < census->objects.count && given < MAX_OPENED_PER_MAP; i++) {
    if (census->objects.items[i].object->map->id != request->id) continue;
    give_card(census, &census->objects.items[i]);
    given++;
  }
}

static void give_noted_cards(Census *census, const Notes *notes) {
  for (uint32_t i = 0; i < notes->count; i++) {
    const Object *object = notes->items[i].event.object;
    if (object) give_card(census, census_find(census, object->id));
  }
}

typedef enum { FIRST_IN_VARIABLES, REST_IN_VARIABLES, FIRST_OF_A_MAP, REST_OF_FEW, ROUND_COUNT } Round;

static bool deserves_card(const Found *found, Round round) {
  const MapTally *tally = found->tally;
  if (round != REST_IN_VARIABLES && tally->cards && (round != REST_OF_FEW || tally->objects > FEW_OBJECTS))
    return false;
  return !found->has_card && !map_is_callable(tally->map) && (is_in_variable(found) || !map_is_prototype(tally->map));
}

void choose_cards(Census *census) {
  uint32_t given[2] = {0};  // To objects, and to arrays.
  give_noted_cards(census, &census->story.others);
  give_noted_cards(census, &census->story.own);
  for (Round round = 0; round < ROUND_COUNT; round++) {
    for (uint32_t i = 0; i < census->objects.count; i++) {
      Found *found = &census->objects.items[i];
      if ((round == FIRST_IN_VARIABLES || round == REST_IN_VARIABLES) && !is_in_variable(found)) break;
      if (!deserves_card(found, round)) continue;
      bool is_list = is_array(object_value(found->object));
      if (given[is_list] == (is_list ? MAX_ARRAY_CARDS : MAX_OBJECT_CARDS)) continue;
      give_card(census, found);
      given[is_list]++;
    }
  }
  for (size_t i = 0; i < census->request_count; i++) give_requested_cards(census, &census->requests[i]);
}
