import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import globals from 'globals'
import { builtinModules } from 'node:module'
import ts from 'typescript-eslint'

const folder = (name) => `(^@|^(\\.\\./)+(src/)?)${name}(/|$)`
const node = { regex: `^(node:|(${builtinModules.join('|')})$)`, message: 'Node is for src/main.' }
const electron = {
  regex: '^electron($|/)',
  allowTypeImports: true,
  message: 'Importing Electron outside its binary starts a download. Take what you need as input.',
}
const oneSystem = {
  regex: '(^|/)(run-and-gun|d100|western|tarafore|brave-young-boys)(/|$)',
  message: 'Shared code reaches a rule system through its registry.',
}

/** The import rules of one layer. A system's own folder and the tests may name a system. */
function layer(name, patterns) {
  const restrict = (all) => ({
    '@typescript-eslint/no-restricted-imports': ['error', { patterns: [electron, ...all] }],
  })
  return [
    { files: [`src/${name}/**`], rules: restrict([...patterns, oneSystem]) },
    { files: [`src/${name}/systems/**`, `src/${name}/testing/**`], rules: restrict(patterns) },
    { files: [`src/${name}/**/*.test.ts`], rules: restrict([]) },
  ]
}

const KEY_FACTS = '/^(key|code|which|location)$/'
const MODIFIERS = '/^((ctrl|meta|alt|shift)Key|keyCode|charCode|isComposing|getModifierState)$/'
const KEY_LISTENER = 'CallExpression:has(> Literal[value=/^key(down|up|press)$/]) > :function'
const KEY_TYPE = '[typeAnnotation.typeAnnotation.typeName.name=KeyboardEvent]'

/** What a key event says depends on the layout. These rules know an event by its name. */
const keyReading = [
  ...[
    `MemberExpression[property.name=${MODIFIERS}]`,
    `ObjectPattern > Property[key.name=${MODIFIERS}]`,
    `MemberExpression[object.name=/^\\$?event$/][property.name=${KEY_FACTS}]`,
    `MemberExpression[object.typeAnnotation.typeName.name=KeyboardEvent][property.name=${KEY_FACTS}]`,
    `VariableDeclarator[init.name=event] > ObjectPattern > Property[key.name=${KEY_FACTS}]`,
    `ObjectPattern${KEY_TYPE} > Property[key.name=${KEY_FACTS}]`,
    `${KEY_LISTENER} > ObjectPattern > Property[key.name=${KEY_FACTS}]`,
    'ImportSpecifier[imported.name=/^(onKey(Stroke|Down|Up|Pressed)|useMagicKeys|useKeyModifier)$/]',
    'VDirectiveKey[argument.name=/^key(down|up|press)$/][modifiers.length>0]',
    'VDirectiveKey > VIdentifier.modifiers[name=/^(ctrl|meta|alt|shift|exact)$/]',
  ].map((selector) => ({ selector, message: 'Read keys with ui/keys.ts.' })),
  ...[`Identifier${KEY_TYPE}[name!=event]`, `${KEY_LISTENER} > Identifier.params[name!=event]`].map(
    (selector) => ({ selector, message: 'Name a key event `event`.' }),
  ),
  {
    selector: 'VLiteral[value=/(Ctrl|Shift|Alt)\\+/]',
    message: 'Write a chord with keyHint or UiKey, so that a Mac shows its own keys.',
  },
]

export default ts.config(
  { ignores: ['out', 'dist', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/recommended'],
  prettier,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      '@typescript-eslint/consistent-type-imports': ['error', { disallowTypeAnnotations: false }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      'vue/no-v-html': 'error',
      'vue/require-default-prop': 'off',
      eqeqeq: 'error',
    },
  },
  { files: ['**/*.vue'], languageOptions: { parserOptions: { parser: ts.parser } } },
  layer('core', [
    node,
    { regex: '^(vue|pinia|@vue)', message: 'core is plain TypeScript.' },
    { regex: folder('(main|renderer)'), message: 'core uses neither main nor renderer.' },
  ]),
  layer('main', [{ regex: folder('renderer'), message: 'main does not use renderer.' }]),
  layer('renderer', [
    node,
    {
      regex: `${folder('main')}(?!api/)`,
      message: "renderer takes only the API's type from main.",
    },
    {
      regex: `${folder('main')}api/`,
      allowTypeImports: true,
      message: "renderer takes only the API's type from main.",
    },
  ]),
  {
    files: ['src/renderer/{ui,api}/**'],
    ignores: ['**/*.test.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^\\.\\./(?!ui/)', message: 'ui/ and api/ use no feature.' }] },
      ],
    },
  },
  {
    files: ['src/renderer/**/*.{ts,vue}'],
    ignores: ['src/renderer/ui/keys.ts', '**/*.test.ts'],
    rules: {
      'no-restricted-syntax': ['error', ...keyReading],
      'vue/no-restricted-syntax': ['error', ...keyReading],
    },
  },
  {
    files: ['src/core/**'],
    ignores: ['**/*.test.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['Date', 'performance', 'crypto', 'process', 'window', 'document', 'setTimeout'],
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    files: ['src/main/desktop/entry.ts'],
    rules: { '@typescript-eslint/no-restricted-imports': 'off' },
  },
)
