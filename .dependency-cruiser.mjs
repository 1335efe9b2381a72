/** The layers of docs/architecture.md. Each folder of server/ imports only from those after it in this list. */
const SERVER = ['hosts', 'research', 'api', 'capture', 'engine', 'inference', 'images', 'base'];

const forbid = (name, from, to) => ({ name, severity: 'error', from: { path: from }, to });

export default {
  forbidden: [
    { name: 'no-cycle-between-folders', severity: 'error', scope: 'folder', from: {}, to: { circular: true } },
    forbid('resolvable', '', { couldNotResolve: true, pathNot: '^vscode$' }),
    forbid('only-server-imports-server', '^(client|common|media)/', { path: '^server/' }),
    forbid('only-client-imports-client', '^(common|media|server)/', { path: '^(client/|vscode$)' }),
    forbid('only-media-imports-media', '^(client|common|server)/', { path: '^media/' }),
    forbid('no-node-in-browser-code', '^(common|media)/', { dependencyTypes: ['core'] }),
    forbid('hosts-call-the-api', '^server/hosts/', { path: '^server/(capture|engine|inference|images)/' }),
    ...SERVER.slice(1).map((layer, above) =>
      forbid(`layer-${layer}`, `^server/${layer}/`, { path: `^server/(${SERVER.slice(0, above + 1).join('|')})/` }),
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    // Imports of types count too.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['types', 'import', 'require', 'node', 'default'] },
  },
};
