// The cascade. jsdom's own ignores specificity and media queries, and is too slow to run for each frame.
import Specificity from '@bramus/specificity';

import { native } from '../src/native.js';
import type { PageWindow } from './internals.js';

/** An element's values by property, with the shorthands that matter to us spelled out. */
export type Style = Partial<Record<string, string>>;

export const SIDES = ['top', 'right', 'bottom', 'left'] as const;

const LAYER = 2 ** 30; // more than any specificity
const BLOCKS =
  /^(html|body|div|p|h[1-6]|main|section|article|aside|header|footer|nav|ul|ol|li|form|figure|center|pre|table|tr|hr)$/;
const UNSEEN = /^(head|script|style|link|meta|title|template|noscript|audio)$/;

interface Rule {
  readonly selector: string;
  readonly weight: number;
  readonly style: CSSStyleDeclaration;
}

/** Splits a value at each separator that is not within brackets. */
export function splitValue(value: string, separator = ' '): string[] {
  const parts = [''];
  let depth = 0;
  for (const letter of value.replace(/\s+/g, ' ')) {
    depth += letter === '(' ? 1 : letter === ')' ? -1 : 0;
    if (letter === separator && depth === 0) parts.push('');
    else parts[parts.length - 1] += letter;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

function setSides(style: Style, pattern: string, [top, right = top, bottom = top, left = right]: string[]): void {
  [top, right, bottom, left].forEach((value, i) => (style[pattern.replace('*', SIDES[i])] = value));
}

function declare(style: Style, name: string, value: string): void {
  if (name === 'margin' || name === 'padding') setSides(style, `${name}-*`, splitValue(value));
  else if (name === 'inset') setSides(style, '*', splitValue(value));
  else if (name === 'border-width') setSides(style, 'border-*-width', splitValue(value));
  else if (name === 'border')
    setSides(style, 'border-*-width', [splitValue(value).find((part) => /^[\d.]/.test(part)) ?? '0']);
  else if (name === 'flex') style['flex-grow'] = value === 'auto' ? '1' : splitValue(value)[0];
  else if (name === 'place-items' || name === 'place-content') style['align-items'] = style['justify-content'] = value;
  else if (name === 'background') {
    const parts = splitValue(value, ',').flatMap((layer) => splitValue(layer));
    style['background-color'] = parts.find((part) => native.parseColor(part));
    style['background-image'] = parts.filter((part) => /(gradient|url)\(/.test(part)).join(',');
  } else style[name] = value;
}

function defaultsOf(element: Element): Style {
  const name = element.localName;
  const isHidden = UNSEEN.test(name) || element.hasAttribute('hidden');
  const style: Style = { display: isHidden ? 'none' : BLOCKS.test(name) ? 'block' : 'inline' };
  if (name === 'body') setSides(style, 'margin-*', ['8px']);
  style['background-color'] = element.getAttribute('bgcolor') ?? undefined;
  return style;
}

/** The styles of a document as it is at one moment. */
export class Cascade {
  readonly #rules: Rule[] = [];
  readonly #styles = new Map<Element, Style>();
  static readonly #selectors = new WeakMap<CSSRule, Rule[]>();

  constructor(private readonly window: PageWindow) {
    for (const sheet of Array.from(window.document.styleSheets)) this.#collect(sheet.cssRules);
  }

  #collect(rules: CSSRuleList): void {
    for (const rule of Array.from(rules) as (CSSRule & Partial<CSSStyleRule & CSSImportRule>)[]) {
      const inner = rule.styleSheet?.cssRules ?? rule.cssRules;
      if (rule.selectorText) this.#rules.push(...Cascade.#parse(rule as CSSStyleRule));
      else if (inner && matchesMedia(this.window, rule.media?.mediaText ?? '')) this.#collect(inner);
    }
  }

  static #parse(rule: CSSStyleRule): Rule[] {
    if (!this.#selectors.has(rule)) {
      const rules = splitValue(rule.selectorText, ',').flatMap((selector) => {
        try {
          const [{ a, b, c }] = Specificity.calculate(selector);
          return /::|:(before|after)/.test(selector)
            ? []
            : { selector, weight: (a << 20) + (b << 10) + c, style: rule.style };
        } catch {
          return []; // as a browser drops a selector that it does not know
        }
      });
      this.#selectors.set(rule, rules);
    }
    return this.#selectors.get(rule)!;
  }

  of(element: Element): Style {
    if (!this.#styles.has(element)) this.#styles.set(element, this.#compute(element));
    return this.#styles.get(element)!;
  }

  #compute(element: Element): Style {
    const rules = this.#rules.filter(({ selector }) => matches(element, selector));
    if (element.hasAttribute('style'))
      rules.push({ selector: '', weight: LAYER, style: (element as HTMLElement).style });
    const declarations = rules
      .flatMap(({ weight, style }) =>
        Array.from(style ?? [], (name) => ({
          name,
          value: style.getPropertyValue(name),
          weight: weight + (style.getPropertyPriority(name) ? 2 * LAYER : 0),
        })),
      )
      .sort((first, second) => first.weight - second.weight);

    const style = defaultsOf(element);
    const isInherited = (name: string): boolean => /^(--|visibility$)/.test(name);
    for (const [name, value] of Object.entries(element.parentElement ? this.of(element.parentElement) : {})) {
      if (isInherited(name)) style[name] = value;
    }
    const substitute = (value: string): string =>
      value.replace(
        /var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)/g,
        (_, name: string, fallback = '') => style[name] ?? String(fallback),
      );
    for (const { name, value } of declarations) if (isInherited(name)) style[name] = substitute(value);
    for (const { name, value } of declarations) if (!isInherited(name)) declare(style, name, substitute(value));
    return style;
  }
}

function matches(element: Element, selector: string): boolean {
  try {
    return element.matches(selector);
  } catch {
    return false;
  }
}

/** For a desktop's screen, in light mode. */
export function matchesMedia(window: PageWindow, query: string): boolean {
  const sizes: Partial<Record<string, number>> = {
    width: window.innerWidth,
    height: window.innerHeight,
    resolution: window.devicePixelRatio,
  };
  const orientation = window.innerWidth > window.innerHeight ? 'landscape' : 'portrait';
  const holds = (condition: string): boolean => {
    const [, bound, name, number, unit] = /^\((min-|max-)?(\w+) ?: ?([\d.]+)(\w*)/.exec(condition) ?? [];
    const [size, limit] = [sizes[name], Number(number) * (unit?.endsWith('em') ? 16 : 1)];
    if (size !== undefined) return bound === 'min-' ? size >= limit : bound === 'max-' ? size <= limit : size === limit;
    return new RegExp(`^(only|and|all|screen)$|: ?(light|no-preference|hover|fine|${orientation}) ?\\)`).test(
      condition,
    );
  };
  const choices = splitValue(query.toLowerCase(), ',').map((choice) => splitValue(choice));
  return (
    choices.length === 0 ||
    choices.some((words) => (words[0] === 'not' ? !words.slice(1).every(holds) : words.every(holds)))
  );
}
