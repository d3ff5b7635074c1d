import { applyStep } from '../broker/broker.ts';
import { snapshot } from '../broker/snapshot.ts';
import { createWorld, type World } from '../broker/world.ts';
import type { BrokerEvent, Place, Run } from '../model/events.ts';
import { LIMITS } from '../model/limits.ts';
import type { Delivery } from '../model/messages.ts';
import type { Scenario } from '../model/scenario.ts';
import type { BrokerState } from '../model/state.ts';

/** Runs a scenario and keeps nothing, which finds a broken limit far sooner than filling memory with events does. */
function rehearse(scenario: Scenario): void {
  const world = createWorld(scenario, () => {});
  for (const step of scenario.steps) applyStep(world, step);
}

/** Some of a run's states, each under the index of the event that it follows. */
export type States = Map<number, BrokerState>;

function runToEnd(scenario: Scenario, place?: Place): { run: Run; world: World; states: States } {
  const events: BrokerEvent[] = [];
  const deliveries: Delivery[] = [];
  const states: States = new Map();
  const keepState = (): unknown => states.set(events.length - 1, snapshot(world, deliveries));
  let placeAt = -1;
  const world = createWorld(scenario, (event) => {
    events.push(event);
    if (event.type === 'delivered') deliveries.push(event.delivery);
    if (events.length === placeAt) keepState();
  });
  let isRehearsed = false;
  for (const [index, step] of scenario.steps.entries()) {
    placeAt = index === place?.step ? events.length + place.events : -1;
    if (events.length === placeAt) keepState();
    applyStep(world, step);
    // A step's last event shows the step settled.
    if (events.length <= placeAt) keepState();
    const isHeadingPastLimit = world.copies / LIMITS.copies > (index + 1) / scenario.steps.length;
    if (isHeadingPastLimit && !isRehearsed) {
      rehearse(scenario);
      isRehearsed = true;
    }
  }
  if (place) keepState();
  return { run: { deliveries, events, messages: world.messages, subscriptions: world.granted }, world, states };
}

/**
 * Runs a scenario that is known to be well formed. An option that a client's version lacks is left out of its packet.
 * Throws a `ScenarioError` if the run takes more work than `LIMITS` allows.
 */
export const simulate = (scenario: Scenario): Run => runToEnd(scenario).run;

/** The same, with the state in which the run ends. */
export function simulateWithState(scenario: Scenario): { run: Run; state: BrokerState } {
  const { run, world } = runToEnd(scenario);
  return { run, state: snapshot(world, run.deliveries) };
}

/** The same, with the states at a place and at the end. Showing either then needs no second run. */
export function simulateWatching(scenario: Scenario, place: Place): { run: Run; states: States } {
  const { run, states } = runToEnd(scenario, place);
  return { run, states };
}
