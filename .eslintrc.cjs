/** Which folders of `src` each may import. `docs/architecture.md` says why. */
const MAY_IMPORT = {
  engine: [],
  protocol: ['engine'],
  shared: ['engine', 'protocol'],
  records: ['engine', 'protocol', 'shared'],
  games: ['engine', 'protocol', 'shared', 'records'],
  features: ['engine', 'protocol', 'shared', 'records'],
  app: ['engine', 'protocol', 'shared', 'records', 'games', 'features'],
  server: ['engine', 'protocol'],
};
/** Each folder in these is an element of its own, so that one cannot import another. */
const SPLIT = ['games', 'features'];
/** A game's face: all of it that a feature may import. */
const FACE = [
  '*-sign.tsx',
  '**/*-{save,record}.ts',
  '**/*-{names,texts}.ts',
  'why-not.ts',
  'run/dealer.ts',
  'play/{study-board.tsx,study-clock.ts,study-frame.tsx}',
  'with-words/word-lesson-screen.tsx',
  'together/*.tsx',
  'practice/today-link.tsx',
];

/** The body of a test, or of a table of tests. */
const TEST_BODY =
  'CallExpression:matches([callee.name=/^(test|served|base)$/], [callee.callee.object.name=test]) > :function';

module.exports = {
  root: true,
  ignorePatterns: ['dist', 'dist-server', '.cache', 'test-results'],
  env: { browser: true, node: true, es2023: true },
  parserOptions: { ecmaVersion: 'latest', sourceType: 'module' },
  extends: ['eslint:recommended', 'plugin:@typescript-eslint/recommended'],
  plugins: ['import'],
  settings: { 'import/internal-regex': '^@/' },
  rules: {
    eqeqeq: 'error',
    '@typescript-eslint/consistent-type-imports': 'error',
    'import/no-duplicates': ['error', { 'prefer-inline': true }],
    'import/order': [
      'error',
      {
        groups: ['builtin', 'external', 'internal', 'parent', ['sibling', 'index']],
        alphabetize: { order: 'asc' },
      },
    ],
  },
  overrides: [
    {
      files: ['src/**/*.{ts,tsx}', 'scripts/**/*.ts'],
      extends: ['plugin:@typescript-eslint/recommended-type-checked'],
      parserOptions: { projectService: true },
      rules: {
        '@typescript-eslint/explicit-module-boundary-types': 'error',
        '@typescript-eslint/no-non-null-assertion': 'error',
      },
    },
    {
      files: ['src/**/*.{ts,tsx}'],
      plugins: ['boundaries'],
      extends: [
        'plugin:react-hooks/recommended',
        'plugin:jsx-a11y/recommended',
        'plugin:import/typescript',
      ],
      settings: {
        'import/resolver': { typescript: true },
        'boundaries/elements': Object.keys(MAY_IMPORT).map((type) => ({
          type,
          pattern: SPLIT.includes(type) ? `src/${type}/*` : `src/${type}`,
        })),
      },
      rules: {
        'import/no-default-export': 'error',
        // A section that scrolls must be within the keyboard's reach, as axe requires.
        'jsx-a11y/no-noninteractive-tabindex': [
          'error',
          { tags: ['section'], roles: ['tabpanel'] },
        ],
        // It says only that a component could not be compiled, and only those marked `use memo` are.
        'react-hooks/incompatible-library': 'off',
        'no-restricted-syntax': [
          'error',
          {
            selector: 'CallExpression > Identifier.arguments[name=t]',
            message: 'The macro would take this call for a message. Pass i18n.',
          },
          {
            selector: ':has(> [directive="use memo"]) CallExpression[callee.property.name=use]',
            message: 'The compiler does not take this for a hook. Call useStore(store.use).',
          },
        ],
        'boundaries/dependencies': [
          'error',
          {
            default: 'disallow',
            policies: [
              ...Object.entries(MAY_IMPORT)
                .filter(([, types]) => types.length > 0)
                .map(([type, types]) => ({
                  from: { element: { type } },
                  allow: { to: { element: { type: types } } },
                })),
              {
                from: { element: { type: 'features' } },
                allow: { to: { element: { type: 'games', fileInternalPath: FACE } } },
              },
            ],
          },
        ],
      },
    },
    {
      files: ['tests/**/*.{ts,tsx}'],
      rules: {
        'no-restricted-syntax': [
          'error',
          {
            selector: `${TEST_BODY}:not(:has(Identifier[name=/^expect/]))`,
            message: 'This test asserts nothing. Call expect, or a helper named expect….',
          },
          {
            selector:
              ':matches(ExpressionStatement, AwaitExpression) > CallExpression[callee.name=expect]',
            message: 'This expect has no matcher.',
          },
        ],
      },
    },
    {
      files: ['src/engine/**/*.ts'],
      rules: {
        'no-restricted-imports': [
          'error',
          {
            patterns: [
              { regex: '^(?!\\.|valibot$)', message: 'The engine uses no package but valibot.' },
            ],
          },
        ],
        'no-restricted-globals': ['error', { name: 'Date', message: 'Time is an input.' }],
        'no-restricted-properties': [
          'error',
          { object: 'Math', property: 'random', message: 'Chance is an input.' },
        ],
      },
    },
  ],
};
