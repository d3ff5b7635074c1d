import * as access from './access/compile.ts';
import type { AccessOptions, AccessRequest, Decision } from './access/decision.ts';
import {
  asAccessOptions,
  asAccessRequest,
  asBridgeOptions,
  asClient,
  asFormat,
  asInputs,
  asName,
  asNames,
  asRun,
  asSide,
  asString,
  asVersion,
  asWhole,
} from './arguments.ts';
import * as bridges from './bridges/explain.ts';
import * as diagnosis from './diagnose/diagnose.ts';
import * as describe from './explain/describe-event.ts';
import * as trace from './explain/trace.ts';
import * as why from './explain/why-not.ts';
import * as read from './import/read.ts';
import type { BrokerEvent } from './model/events.ts';
import type { Phrase } from './model/phrase.ts';
import * as cuts from './scenario/cuts.ts';
import { parseScenario } from './scenario/schema.ts';
import * as state from './scenario/state-at.ts';
import * as check from './topics/check.ts';
import * as compile from './topics/compile.ts';
import * as explain from './topics/explain.ts';
import * as narrowest from './topics/narrowest.ts';
import * as relations from './topics/relations.ts';

export type { CompiledAccess } from './access/compile.ts';
export type { AccessClient, AccessOptions, AccessRequest, Decision } from './access/decision.ts';
export type { Reach, Route } from './access/reach.ts';
export { type BridgeOptions, ConfError, type Side } from './bridges/bridge.ts';
export type { Crossing } from './bridges/cross.ts';
export type { Bridging } from './bridges/explain.ts';
export type { Cause } from './diagnose/causes.ts';
export type { Arrival, Diagnoser, Diagnosis, FileKind, Timeline } from './diagnose/diagnosis.ts';
export type { Evidence, Finding, Severity } from './diagnose/finding.ts';
export { DIAGNOSE_LIMITS, DiagnoseLimitError } from './diagnose/limits.ts';
export type { Answer } from './explain/answer.ts';
export { phaseOf } from './explain/trace.ts';
export type { Ambiguity } from './import/detect.ts';
export type { Columns, Fate, Format, Subscriber, TopicRow } from './import/formats.ts';
export type { Reading } from './import/read.ts';
export type { BridgeOutcome, BridgeSetup } from './model/bridging.ts';
export { ScenarioError } from './model/errors.ts';
export type { BrokerEvent, Run } from './model/events.ts';
export { LIMITS } from './model/limits.ts';
export type { Copy, Delivery, Message, Subscription } from './model/messages.ts';
export type { Qos, Version } from './model/mqtt.ts';
export { type Phrase, plainText } from './model/phrase.ts';
export type { Policy } from './model/policies.ts';
export type { RuleId } from './model/rules.ts';
export type { AccessRule, Cut, Scenario, Step } from './model/scenario.ts';
export type { BrokerState, ClientState } from './model/state.ts';
export { runScenario } from './scenario/run.ts';
export { parseScenario } from './scenario/schema.ts';
export type { Check, Invalid, Valid } from './topics/check.ts';
export type { Capture } from './topics/compare.ts';
export type { Explanation } from './topics/explain.ts';
export type { Hint, HintKind } from './topics/hints.ts';

/** Whether a message can be published to this name. The rules are the same in both versions. */
export const checkName: typeof check.checkName = (name) => check.checkName(asString(name, 'name'));

/** Whether a client can subscribe to this filter. */
export const checkFilter: typeof check.checkFilter = (filter, version) =>
  check.checkFilter(asString(filter, 'filter'), asVersion(version));

/** A predicate over valid names that allocates nothing. Throws a `SyntaxError` on an invalid filter. */
export const compileFilter: typeof compile.compileFilter = (filter, version) =>
  compile.compileFilter(asString(filter, 'filter'), asVersion(version));

/** Whether a filter matches a name, with the working. Takes any text; an invalid filter is reported first. */
export const explainMatch: typeof explain.explainMatch = (filter, name, version) =>
  explain.explainMatch(asString(filter, 'filter'), asString(name, 'name'), asVersion(version));

/** A name that both filters match, or `undefined` if they do not overlap. */
export const commonName: typeof relations.commonName = (a, b, version) =>
  relations.commonName(asString(a, 'a'), asString(b, 'b'), asVersion(version));

/** Whether `outer` matches every name that `inner` matches. */
export const covers: typeof relations.covers = (outer, inner, version) =>
  relations.covers(asString(outer, 'outer'), asString(inner, 'inner'), asVersion(version));

/** A name that `inner` matches and `outer` misses, or `undefined` if there is none. */
export const uncoveredName: typeof relations.uncoveredName = (outer, inner, version) =>
  relations.uncoveredName(asString(outer, 'outer'), asString(inner, 'inner'), asVersion(version));

/** The filter that matches all of these names and as little else as possible, or `undefined` if none matches all. */
export const narrowestFilter: typeof narrowest.narrowestFilter = (names, version) =>
  narrowest.narrowestFilter(asNames(names), asVersion(version));

/** Reads a Mosquitto ACL file, an EMQX acl.conf or an AWS IoT policy once, for any number of questions. */
export const compileAccess: typeof access.compileAccess = (rules, options) => {
  const compiled = access.compileAccess(asString(rules, 'rules'), asAccessOptions(options));
  return {
    ...compiled,
    check: (request) => compiled.check(asAccessRequest(request)),
    reach: (client, other) => compiled.reach(asClient(client, 'client'), asClient(other, 'other')),
  };
};

/** Whether access rules allow a request, and by which line. `allowed` is `null` where the rules do not settle it. */
export const checkAccess = (rules: string, request: AccessRequest, options?: AccessOptions): Decision =>
  compileAccess(rules, options).check(request);

/** Finds the topic names in a list, a log, JSON or a table, exactly as written. Detects the format unless it is given. */
export const readTopics: typeof read.readTopics = (text, format, column) =>
  read.readTopics(asString(text, 'text'), asFormat(format), column === undefined ? column : asWhole(column, 'column'));

/** The names under which a publish on one side of a `mosquitto.conf`'s bridges comes out on the other. */
export const bridgedNames: typeof bridges.bridgedNames = (conf, side, topic, options) =>
  bridges.bridgedNames(asString(conf, 'conf'), asSide(side), asName(topic, 'topic'), asBridgeOptions(options));

/** `bridgedNames` with its working: the line that carried the name, or the nearest that did not. Takes any text. */
export const explainBridging: typeof bridges.explainBridging = (conf, side, topic, options) =>
  bridges.explainBridging(asString(conf, 'conf'), asSide(side), asString(topic, 'topic'), asBridgeOptions(options));

/** Finds what is wrong, from Mosquitto's logs and configuration, and from access rules. Each is known by its content. */
export const diagnose: typeof diagnosis.diagnose = (inputs) => diagnosis.diagnose(asInputs(inputs));

/** `diagnose` for files that come in pieces. It also answers why a topic's messages did not reach a client. */
export const startDiagnosis: typeof diagnosis.startDiagnosis = () => {
  const diagnoser = diagnosis.startDiagnosis();
  return {
    open: (name) => diagnoser.open(name === undefined ? name : asString(name, 'name')),
    feed: (text) => diagnoser.feed(asString(text, 'text')),
    finish: () => diagnoser.finish(),
    whyNotArrived: (topic, client) => diagnoser.whyNotArrived(asString(topic, 'topic'), asString(client, 'client')),
  };
};

/** The state once this step has settled. Step -1 gives the start. */
export const stateAfterStep: typeof state.stateAfterStep = (scenario, index) =>
  state.stateAfterStep(parseScenario(scenario), asWhole(index, 'index'));

/** The state just after the event with this index in `Run.events`. Event -1 gives the start. */
export const stateAtEvent: typeof state.stateAtEvent = (scenario, index) =>
  state.stateAtEvent(parseScenario(scenario), asWhole(index, 'index'));

/** An event in words. Where it was the broker's choice, the last sentence says that another broker may differ. */
export const describeEvent = (event: BrokerEvent): Phrase => describe.describeEvent(event);

/** Each subscription's match or miss at a `matched` event. */
export const verdictsAt: typeof trace.verdictsAt = (run, index) =>
  trace.verdictsAt(asRun(run), asWhole(index, 'index'));

/** The cut that loses the packet at this index, once added to the `cuts` of that event's step. */
export const cutAt: typeof cuts.cutAt = (run, index) => cuts.cutAt(asRun(run), asWhole(index, 'index'));

/** Whether a client had received a message by the end of a run, and if not, why not and what would fix it. */
export const whyNot: typeof why.whyNot = (run, client, messageId) =>
  why.whyNot(asRun(run), asString(client, 'client'), asWhole(messageId, 'messageId'));
