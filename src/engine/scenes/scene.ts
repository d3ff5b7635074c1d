import type { Concept } from '../explain/shown.ts';
import type { BrokerEvent } from '../model/events.ts';
import type { Message } from '../model/messages.ts';
import type { Count } from '../scenario/count.ts';
import type { Template, TemplateStep, Value } from '../scenario/template.ts';

interface ControlBase {
  /** Names it in actions. If it holds a value, `setting(id)` stands for that value in any step. */
  id: string;
  label: string;
}

/**
 * A control that holds a value. A change runs its `steps`, in which `setting('previous')` is the old value. They are
 * skipped while its device is offline. With `restarts`, the scene first goes back to its set-up.
 */
type Holding<Held extends Value> = ControlBase & { start: Held; steps?: readonly TemplateStep[]; restarts?: boolean };

export type Control =
  /** In its steps, `setting('presses')` is how often it has been pressed, counting this press. */
  | (ControlBase & {
      kind: 'button';
      steps: readonly TemplateStep[];
      icon?: 'clock' | 'restart' | 'empty' | 'leave' | 'no-signal';
    })
  /** Runs `steps` while its device is offline, and otherwise `offSteps`. */
  | (ControlBase & {
      kind: 'plug';
      steps: readonly TemplateStep[];
      offLabel: string;
      offSteps: readonly TemplateStep[];
    })
  | (Holding<boolean> & { kind: 'switch' })
  | (Holding<Value> & { kind: 'choice'; options: readonly { value: Value; label: string }[] })
  | (Holding<number> & { kind: 'slider'; min: number; max: number })
  /** A field. What is typed takes effect on Enter, and only if it is valid. `tries` are offered as buttons. */
  | (Holding<string> & { kind: 'filter' | 'name'; submit: string; tries?: readonly string[] })
  /** Any short text, such as a payload or a password. It takes effect on Enter, and may be empty. */
  | (Holding<string> & { kind: 'text'; submit: string; tries?: readonly string[] })
  /**
   * A file of several lines, such as an access file. It takes effect with its button, and only if the scene can run
   * with it. The lines that decided the latest action are marked. Give it `restarts`, unless a step holds the text.
   */
  | (Holding<string> & { kind: 'file'; submit: string; tries?: readonly { label: string; value: string }[] });

export interface Device {
  /** Also chooses the drawing, as on any stage. */
  client: string;
  /** In lower case and without "the", such as `porch light`. By default it is the client identifier. */
  label?: string;
  controls?: readonly Control[];
}

/** What the reader does: uses a control, or decides the fate of the packet that is held on a wire. */
export type Action = { control: string; value?: Value } | 'pass' | 'cut';

/** Fits the events that have all of these values. `topic` is a filter. */
export interface Sign {
  type: BrokerEvent['type'];
  client?: string;
  topic?: string;
  payload?: string;
  isEmpty?: boolean;
  origin?: Message['origin'];
  /** The broker, where there are two. */
  side?: BrokerEvent['side'];
  filter?: string;
  /** Of the copy, if the event has one, and otherwise of the message or subscription. */
  qos?: number;
  retain?: boolean;
  action?: string;
  cause?: string;
  repeat?: boolean;
  sessionPresent?: boolean;
  overlap?: number;
  policy?: BrokerEvent['policy'];
  reasonCode?: number;
  responseTopic?: string;
  correlationData?: string;
  /** Whether the message is a client's answer to a request. */
  isAnswer?: boolean;
  /** How many events have to fit. By default, at least one. */
  count?: Count;
  /** Counts the clients that such events are about, in place of the events. */
  countsClients?: boolean;
  /** Counts in all that has happened, and not only in the latest action. */
  ever?: boolean;
}

/** Shows if all the signs of any one list show. */
export interface Ways {
  anyOf: readonly (readonly Sign[])[];
}

export interface Task {
  text: string;
  /** The task is done once an action shows all of these. */
  signs: readonly (Sign | Ways)[];
  /** From the start of the scene. A test plays it. */
  solution: readonly Action[];
}

/** A topic of a house that is drawn as a tree. The device that `client` names publishes `payload` to it. */
export interface Leaf {
  topic: string;
  payload: string;
  /** Absent for the broker's own topics. */
  client?: string;
}

/** A small system that the reader acts on. Each action adds steps to a scenario, and the engine answers. */
export interface Scene extends Pick<Template, 'version' | 'policy' | 'access' | 'acl' | 'users' | 'bridge'> {
  id: string;
  /** Names the scene for a screen reader. */
  title: string;
  /** Says what to do first. Backticks mark code. */
  invitation: string;
  /** What to draw and speak of. Each has to have been taught. */
  shows?: readonly Concept[];
  /** What has happened before the reader comes. */
  setup: readonly TemplateStep[];
  senders: readonly Device[];
  receivers: readonly Device[];
  /** The controls that belong to no device, such as the clock or a choice of the broker's. */
  controls?: readonly Control[];
  /** What the broker keeps room for from the start: retained messages by topic, and the others by client. */
  shelves?: Partial<Record<'retained' | 'queues' | 'unacknowledged' | 'wills', readonly string[]>>;
  /** Each packet of a message stops halfway along these clients' wires, while the switch `when` is on. */
  slowWires?: { clients: readonly string[]; when?: string };
  /** Draws these topics as a tree, in place of the senders. */
  tree?: readonly Leaf[];
  tasks: readonly Task[];
}
