import type { Qos } from '../../../engine/model/mqtt.ts';
import type { ConnectStep, PublishStep, Scenario, Step } from '../../../engine/model/scenario.ts';
import * as steps from '../../../engine/model/steps.ts';

const FEEDER = 'home/feeder/set';

export const resume = (client: string): ConnectStep => steps.resume(client, 600);

export const listen = (client: string, qos: Qos): Step => steps.subscribe(client, FEEDER, { qos });

export const serve = (qos: Qos, payload = 'dinner'): PublishStep => steps.publish('phone', FEEDER, payload, { qos });

/** The phone and the feeder, each with a session that continues after a broken connection. */
export const kitchen = (granted: Qos): Step[] => [resume('phone'), resume('feeder'), listen('feeder', granted)];

export const twoMeals: Scenario = { format: 1, steps: [...kitchen(1), serve(0, 'breakfast'), serve(1)] };
