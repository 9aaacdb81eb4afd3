// The package's exports hide its own declarations.
declare module '@bramus/specificity' {
  export default class Specificity {
    static calculate(selector: string): { a: number; b: number; c: number }[];
  }
}
