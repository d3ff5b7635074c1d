import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { eventsOf } from '../../engine/explain/beats.ts';
import type { Version } from '../../engine/model/mqtt.ts';
import { counted } from '../../engine/model/quantities.ts';
import type { Moment } from '../../engine/scenes/play.ts';
import type { Leaf } from '../../engine/scenes/scene.ts';
import { type Branch, branchesOf } from '../../engine/scenes/tree.ts';
import { explainMatch } from '../../engine/topics/explain.ts';
import type { Role } from '../stage/cast.ts';
import { Device } from '../stage/Device.tsx';
import { Pill } from '../stage/Pill.tsx';
import { Topic } from '../topic/Topic.tsx';
import { Verdict } from '../ui/Verdict.tsx';

interface Props {
  leaves: readonly Leaf[];
  role: Role;
  /** As it is being typed. */
  filter: string;
  version: Version;
  moment: Moment;
  onPublish: (topic: string) => void;
  children: ComponentChildren;
}

/** A house as a tree of topics, which lights up as far as the filter fits. */
export function TreeView({ leaves, role, filter, version, moment, onPublish, children }: Props): JSX.Element {
  const branches = useMemo(() => branchesOf(leaves), [leaves]);
  const explained = new Map(leaves.map(({ topic }) => [topic, explainMatch(filter, topic, version)]));
  const matches = (topic: string): boolean => explained.get(topic)?.outcome === 'match';
  // What the last filter brought would contradict the one that is being typed.
  const events = filter === moment.play.values.filter ? eventsOf(moment.run, moment.beat) : [];
  const delivered = events.filter((event) => event.type === 'delivered');
  const arrival = delivered.length > 0 ? moment.play.actions.length : undefined;

  function markOf({ topics, depth }: Branch): string {
    const all = topics.map((topic) => explained.get(topic));
    const match = all.find((each) => each?.outcome === 'match');
    if (match)
      return match.captures.some(({ level, levels }) => depth >= level && depth < level + levels.length)
        ? 'lit taken'
        : 'lit';
    return all.some((each) => each?.outcome === 'miss' && each.level > depth) ? 'passed' : '';
  }

  function leafButton({ topic, payload, client = 'server' }: Leaf): JSX.Element {
    const isHeard = delivered.some(({ message }) => message.topic === topic);
    return (
      <button
        type="button"
        class={matches(topic) ? 'leaf lit' : 'leaf'}
        data-control={topic}
        aria-label={`Publish ${payload} to ${topic}. ${matches(topic) ? 'Match' : 'No match'}.`}
        onClick={() => onPublish(topic)}
      >
        <Verdict tone={matches(topic) ? 'match' : 'miss'}>{''}</Verdict>
        <Device client={client} arrival={isHeard ? arrival : undefined} />
        <span class={isHeard ? undefined : 'unsent'}>
          <Pill payload={payload} />
        </span>
      </button>
    );
  }

  const draw = (all: readonly Branch[]): JSX.Element => (
    <ul>
      {all.map((branch) => (
        <li class={markOf(branch)}>
          <Topic text={branch.level} />
          <div>
            {branch.leaf && leafButton(branch.leaf)}
            {branch.children.length > 0 && draw(branch.children)}
          </div>
        </li>
      ))}
    </ul>
  );

  return (
    <div class="floor tree-scene" data-picture>
      <div class="subscriber" data-client={role.client}>
        <div class="node">
          <Device client={role.client} arrival={arrival} />
          <div class="client">
            <p class="name">
              <strong class="labelled">{role.label}</strong>
            </p>
            <p>
              matches {leaves.filter(({ topic }) => matches(topic)).length} of {counted(leaves.length, 'topic')}
            </p>
          </div>
        </div>
        {children}
      </div>
      <div class="topic-tree">{draw(branches)}</div>
    </div>
  );
}
