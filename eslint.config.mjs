import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';

export default defineConfig(
  globalIgnores(['dist', 'out', '.vscode-test', 'test-results', 'test/apps/.run-*']),
  js.configs.recommended,
  ts.configs.recommended,
  { files: ['**/*.mjs'], languageOptions: { globals: { process: 'readonly', console: 'readonly' } } },
  {
    files: ['{client,common,media,server,scripts}/**/*.{ts,tsx}'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }] } },
  { files: ['test/apps/*/src/**/*.js'], languageOptions: { globals: { document: 'readonly' } } },
  // The types of its path library need those of Node, which the webview does not have.
  { files: ['common/**'], rules: { 'no-restricted-globals': ['error', 'Buffer', 'process', '__dirname'] } },
);
