import { type CompiledAccess, compileAccess } from '../../access/compile.ts';
import type { Action, Decision } from '../../access/decision.ts';
import { type AclFile, readAclFile } from '../../access/mosquitto-file.ts';
import { readConf, type Setting, wordsOf } from '../../import/mosquitto-conf.ts';
import type { MosquittoVersion } from '../../model/mosquitto.ts';
import type { Evidence } from '../finding.ts';
import type { SettingsFile } from '../inputs.ts';
import type { Connection } from '../log/records.ts';

/** What the configuration and the ACL file add to a log. Of several ACL files, it cannot tell which is the log's. */
export class OtherFiles {
  readonly #settings: (Setting & { file: number })[];
  readonly #acl: { file: number; lines: string[]; access: CompiledAccess; rules: AclFile } | undefined;

  constructor(files: readonly SettingsFile[], mosquitto: MosquittoVersion | undefined) {
    this.#settings = files
      .filter(({ kind }) => kind === 'mosquitto-conf')
      .flatMap(({ file, text }) => readConf(text).settings.map((setting) => ({ ...setting, file })));
    const [acl, another] = files.filter(({ kind }) => kind === 'mosquitto-acl');
    const access = acl && !another ? compileAccess(acl.text, mosquitto && { mosquitto }) : undefined;
    if (acl && access && !access.problem) {
      this.#acl = { file: acl.file, lines: acl.text.split('\n'), access, rules: readAclFile(acl.text) };
    }
  }

  get rules(): AclFile | undefined {
    return this.#acl?.rules;
  }

  /** The lines with these settings, without their comments. None of the names may be that of a secret. */
  settings(...names: string[]): Evidence[] {
    return this.#settings
      .filter(({ name }) => names.includes(name))
      .slice(0, 4)
      .map(({ file, line, name, value }) => ({ file, line, text: `${name} ${wordsOf(value)[0] ?? ''}` }));
  }

  /** The port of the `listener` line that a setting stands under. */
  listenerPort({ file, line }: Evidence): number | undefined {
    const listener = this.#settings.findLast(
      (each) => each.name === 'listener' && each.file === file && each.line < line,
    );
    return Number(wordsOf(listener?.value)[0]) || undefined;
  }

  /** What the ACL file says, and the line that decided or came nearest. It needs the line with the username. */
  judge(
    connection: Connection | undefined,
    action: Action,
    topic: string,
  ): (Decision & { evidence: Evidence[] }) | undefined {
    const acl = this.#acl;
    if (!acl || !connection?.login) return undefined;
    const { client: clientId, username } = connection.login;
    const decision = acl.access.check({ clientId, ...(username !== undefined && { username }), action, topic });
    if (decision.allowed === null) return undefined;
    const line = decision.line ?? decision.nearest;
    const text = acl.lines[(line ?? 0) - 1]?.trimEnd();
    return { ...decision, evidence: line && text ? [{ file: acl.file, line, text }] : [] };
  }
}

/** The lines of an ACL file that would give this client the access. */
export function grant(connection: Connection | undefined, access: 'read' | 'write', topics: readonly string[]): string {
  const lines = topics.slice(0, 10).map((topic) => `topic ${access} ${topic}`);
  const username = connection?.login?.username;
  if (username !== undefined) return [`user ${username}`, ...lines].join('\n');
  const place = connection?.login ? '# Above the first "user" line:' : '# Below the "user" line for this client:';
  return [place, ...lines].join('\n');
}
