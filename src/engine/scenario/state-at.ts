import { applyStep } from '../broker/broker.ts';
import { snapshot } from '../broker/snapshot.ts';
import { createWorld } from '../broker/world.ts';
import type { Delivery } from '../model/messages.ts';
import type { Scenario } from '../model/scenario.ts';
import type { BrokerState } from '../model/state.ts';

/** A run keeps no states. It is deterministic, so any of them can be had by running again as far as that point. */
function stateAt(scenario: Scenario, lastStep: number, lastEvent: number): BrokerState {
  const deliveries: Delivery[] = [];
  let midStep: BrokerState | undefined;
  const world = createWorld(scenario, (event) => {
    if (event.type === 'delivered') deliveries.push(event.delivery);
    if (world.eventCount === lastEvent + 1) midStep = snapshot(world, deliveries);
  });
  for (const step of scenario.steps) {
    if (world.step >= lastStep || world.eventCount > lastEvent) break;
    applyStep(world, step);
  }
  // A step's last event shows the step settled, with the message that it acknowledges no longer in flight.
  return midStep && world.eventCount > lastEvent + 1 ? midStep : snapshot(world, deliveries);
}

/** The state once this step has settled. Step -1 gives the start. */
export const stateAfterStep = (scenario: Scenario, index: number): BrokerState => stateAt(scenario, index, Infinity);

/** The state just after the event with this index in `Run.events`. Event -1 gives the start. */
export const stateAtEvent = (scenario: Scenario, index: number): BrokerState => stateAt(scenario, Infinity, index);
