import { RulevetError } from '../errors.js';
import type { Renderer } from './report.js';

export const renderMarkdown: Renderer = () => {
  throw new RulevetError('this format is not built yet');
};
