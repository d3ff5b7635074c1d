import { applyStep } from '../broker/broker.ts';
import { createWorld } from '../broker/world.ts';
import type { BrokerEvent, Run } from '../model/events.ts';
import type { Delivery } from '../model/messages.ts';
import type { Scenario } from '../model/scenario.ts';

/** So many events take about 180 MB. */
const MOST_EVENTS_AT_ONCE = 1_000_000;

type Outcome = Omit<Run, 'events'>;

/** Plays a scenario again for its events, which hold the same objects as the outcome of the first time. */
function eventsOf(scenario: Scenario, earlier: Outcome): BrokerEvent[] {
  const events: BrokerEvent[] = [];
  const deliveries = earlier.deliveries.values();
  const world = createWorld(scenario, (event) => {
    if (event.type === 'delivered') event.delivery = deliveries.next().value ?? event.delivery;
    events.push(event);
  });
  world.earlier = earlier;
  for (const step of scenario.steps) applyStep(world, step);
  return events;
}

/**
 * The same result as `simulate`. Events take five times the memory of all the rest, so a run with more than `most`
 * makes them only when `events` is first read. The scenario must not change until then.
 */
export function simulateSparingly(scenario: Scenario, most = MOST_EVENTS_AT_ONCE): Run {
  let events: BrokerEvent[] | undefined = [];
  const deliveries: Delivery[] = [];
  const world = createWorld(scenario, (event) => {
    if (event.type === 'delivered') deliveries.push(event.delivery);
    if (events && events.push(event) > most) events = undefined;
  });
  for (const step of scenario.steps) applyStep(world, step);
  const { messages, granted: subscriptions } = world;
  if (events) return { deliveries, events, messages, subscriptions };

  // The caller may sort or empty its lists before it reads the events.
  const earlier = { deliveries: [...deliveries], messages: [...messages], subscriptions: [...subscriptions] };
  return {
    deliveries,
    get events() {
      events ??= eventsOf(scenario, earlier);
      return events;
    },
    set events(given) {
      events = given;
    },
    messages,
    subscriptions,
  };
}
