import compat, {
  type BrowserName,
  type Identifier,
} from '@mdn/browser-compat-data' with { type: 'json' };
import browserslist from 'browserslist';
import ts from 'typescript';

/** Each is used only after a test for it, or inside a `try`. */
const GUARDED =
  /[uU]serActivation|[fF]ullscreen|[wW]akeLock|Navigator.share|StorageManager.estimate|IDBFactory.databases|FileSystem(File|Writable)|OffscreenCanvas/;

const FLOOR = browserslist().map((entry) => {
  const [name = '', version = ''] = entry.split(' ');
  return {
    name: name.replace('ios_saf', 'safari_ios') as BrowserName,
    version: parseFloat(version),
  };
});

function isTooNew(feature: Identifier | undefined): boolean {
  const support = feature?.__compat?.support;
  return (
    support !== undefined &&
    FLOOR.some(
      ({ name, version }) =>
        ![support[name] ?? []]
          .flat()
          .some(
            ({ version_added, prefix, flags }) =>
              !prefix && !flags && parseFloat(String(version_added).replace('≤', '')) <= version,
          ),
    )
  );
}

/** As MDN names it: `AbortSignal.timeout_static`, `Window.structuredClone`, `OffscreenCanvas`. */
function pathOf(declaration: ts.Declaration, name: string): string[] {
  const { parent } = declaration;
  if (ts.isInterfaceDeclaration(parent)) return [parent.name.text, name];
  if (ts.isTypeLiteralNode(parent) && ts.isVariableDeclaration(parent.parent))
    return [parent.parent.name.getText(), `${name}_static`];
  return name in compat.api ? [name] : ['Window', name];
}

/** Each use, in the browser's part of the source, of a web API that a browser on the floor lacks. */
export function tooNewApis(): string[] {
  const json = ts.readConfigFile('tsconfig.json', (path) => ts.sys.readFile(path));
  const { fileNames, options } = ts.parseJsonConfigFileContent(json.config, ts.sys, '');
  const sources = fileNames.filter((path) => /^src\/(?!server|.*\/pdf\/)/.test(path));
  const program = ts.createProgram(sources, options);
  const checker = program.getTypeChecker();
  const found: string[] = [];

  function visit(node: ts.Node): void {
    ts.forEachChild(node, visit);
    if (!ts.isIdentifier(node)) return;
    const declaration = checker
      .getSymbolAtLocation(node)
      ?.declarations?.find((one) => one.getSourceFile().fileName.includes('lib.dom'));
    if (!declaration) return;
    const path = pathOf(declaration, node.text);
    const feature = path.reduce<Identifier | undefined>((within, key) => within?.[key], compat.api);
    if (isTooNew(feature) && !GUARDED.test(path.join('.')))
      found.push(`${node.getSourceFile().fileName}: ${path.join('.')}`);
  }

  for (const path of sources.filter((one) => !one.endsWith('.d.ts')))
    program.getSourceFile(path)?.forEachChild(visit);
  return found;
}
