// Questions to put to a reader's rules and bridges before they have typed their own.
import type { AccessRequest } from '../../access/decision.ts';
import { carriesFrom, filterOn, type Side } from '../../bridges/bridge.ts';
import type { Diagnosis, SettingsKind } from '../diagnosis.ts';
import { exampleOf } from './access-replay.ts';
import { allowing } from './aws-statements.ts';
import { brokersOf } from './brokers.ts';
import { readRules } from './rules.ts';

const CLIENT = 'device-1';
const filled = (filter = 'home/lamp', username = ''): string =>
  exampleOf(filter.replace(/%c|\$\{(?:iot:)?clientid\}/gi, CLIENT).replace(/%u|\$\{username\}/g, username));

/** What the log shows refused or withheld, or else one that the first rule is about. */
export function firstRequest(
  { kind, text }: { kind: SettingsKind; text: string },
  diagnosis: Diagnosis,
): AccessRequest {
  const denial = diagnosis.findings.find(({ cause }) => cause === 'publish-denied');
  const refused = diagnosis.topics.find(
    ({ topic, refused }) => refused > 0 && denial?.evidence.some(({ text }) => text.includes(`'${topic}'`)),
  );
  const row = diagnosis.timeline?.rows.find(({ client }) => client === denial?.clients[0]);
  if (refused && row) return { clientId: row.client, username: row.username, action: 'publish', topic: refused.topic };
  const { question, findings, timeline } = diagnosis;
  const reader = timeline?.rows.find(({ client }) => client === question?.client);
  if (
    question &&
    reader &&
    findings.some(({ cause, clients }) => cause === 'read-denied' && clients[0] === reader.client)
  ) {
    return { clientId: reader.client, username: reader.username, action: 'receive', topic: question.topic };
  }

  const { acls, aclConfs, policies } = readRules([{ file: 0, kind, text, lines: [] }]);
  const [username, [rule] = []] = [...(acls[0]?.users ?? [])][0] ?? [undefined, acls[0]?.patterns];
  const request = { clientId: CLIENT, username, action: rule?.access === 'read' ? 'receive' : 'publish' } as const;
  const [policy] = policies;
  if (!policy) {
    const filter =
      rule?.filter ?? aclConfs[0]?.rules.flatMap(({ topics }) => topics).find(({ kind }) => kind === 'filter')?.text;
    return { ...request, topic: filled(filter, username) };
  }
  const [published] = allowing(policy, 'iot:Publish');
  const path = (published ?? allowing(policy, 'iot:Receive')[0])?.path;
  return { ...request, action: published ? 'publish' : 'subscribe', topic: filled(path?.replace(/^topic\//, '')) };
}

/** A name that the first `topic` line carries. */
export function firstCrossing(text: string): { side: Side; name: string } {
  const topic = brokersOf([{ file: 0, kind: 'mosquitto-conf', text, lines: [] }])[0]?.bridges[0]?.topics[0];
  const side = !topic || carriesFrom('local', topic) ? 'local' : 'remote';
  return { side, name: filled(topic && filterOn(side, topic)) };
}
