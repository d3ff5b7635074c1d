// Left alone, the bundler makes a file for each set of scripts that share a module. A lesson then loads sixty small
// files, which compress badly. Here each module of a lesson joins a hub: a module that all of its users load anyway.
import { realpathSync } from 'node:fs';

interface Module {
  importers: string[];
  dynamicImporters: string[];
  isEntry: boolean;
}

interface Graph {
  getModuleInfo(id: string): Module | null;
}

/** The bundler's name for a file. It throws if the file has moved. */
const idOf = (file: string): string => realpathSync(file).replaceAll('\\', '/');

/** Each chunk and its hub, from the most widely used to the least. */
const HUBS = Object.entries({
  preact: idOf('node_modules/preact/dist/preact.module.js'),
  simulator: idOf('src/engine/scenario/simulate.ts'),
  grading: idOf('src/engine/scenario/goals.ts'),
  devices: idOf('src/components/stage/DeviceView.tsx'),
  player: idOf('src/components/stage/Stage.tsx'),
  exercises: idOf('src/components/exercises/Because.tsx'),
  scene: idOf('src/components/scene/SceneIsland.tsx'),
});

const FRAME = idOf('src/layouts/Base.astro');
const LESSON_WIDGETS = ['scene/SceneIsland', 'exercises/Repair', 'exercises/PredictDeliveries'].map((widget) =>
  idOf(`src/components/${widget}.tsx`),
);

// Icons come through one index, so each seems to have every user. They follow their importers instead, except the two
// that Diagnose also draws.
const FOLLOWS_IMPORTER = /\/lucide-preact\.mjs$|\/icons\/(?!circle\.|play\.)/;

const knownScripts = new Map<string, Set<string>>();

/** The islands and other scripts that load a module. */
function scriptsOf(id: string, graph: Graph): Set<string> {
  const known = knownScripts.get(id);
  if (known) return known;
  const scripts = new Set<string>();
  knownScripts.set(id, scripts);
  const module = graph.getModuleInfo(id);
  if (module?.isEntry || module?.dynamicImporters.length) scripts.add(id);
  for (const importer of module?.importers ?? []) for (const script of scriptsOf(importer, graph)) scripts.add(script);
  return scripts;
}

function chunkOf(id: string, graph: Graph): string | undefined {
  if (FOLLOWS_IMPORTER.test(id)) return;
  const scripts = scriptsOf(id, graph);
  // A module that no other script shares stays in its script, and so runs only there.
  const isOfFrame = scripts.size > 1 && [...scripts].some((script) => script.startsWith(FRAME));
  if (!isOfFrame && !LESSON_WIDGETS.some((widget) => scripts.has(widget))) return;
  return HUBS.findLast(([, hub]) => scripts.isSubsetOf(scriptsOf(hub, graph)))?.[0] ?? 'page';
}

/** A group also takes what its modules import, so the most widely used must choose first. */
export const chunkGroups = ['page', ...HUBS.map(([chunk]) => chunk)].map((chunk) => ({
  name: (id: string, graph: Graph) => (chunkOf(id, graph) === chunk ? chunk : null),
}));
