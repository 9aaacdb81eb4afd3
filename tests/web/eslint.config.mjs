// The Node package's rules, for the scripts of pages and their tests. lint.sh runs it.
import { createRequire } from 'node:module';

import rules from '../../node/eslint.config.mjs';

const globals = createRequire(new URL('../../node/', import.meta.url))('globals');

export default [
  ...rules,
  { files: ['tests/web/*.mjs'], languageOptions: { globals: globals.browser } },
  {
    // These share one scope, which only the type checker sees whole.
    files: ['src/host/web/page/*.js'],
    languageOptions: { sourceType: 'script' },
    rules: { 'no-undef': 'off', 'no-unused-vars': ['error', { vars: 'local' }] },
  },
];
