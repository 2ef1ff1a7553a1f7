import { replaced, type Patch } from "./patch";

const OPTION = "a({item:r,source:u.source,onClick:function(e){c(r,e)}})";

type Change = [part: string, expected: string, replacement: string];

const FAULTS: Change[] = [
  ["the modal's combobox attributes", 're({"aria-expanded":!0}),', ""],
  ["the modal's button role", 'role:"button",tabIndex:0,', ""],
  // These would be a second banner and a second footer of the page.
  ["the header", '"header",{className:"DocSearch-', '"div",{className:"DocSearch-'],
  ["the footer", '"footer",{className:"DocSearch-', '"div",{className:"DocSearch-'],
  [
    "the search box",
    '"aria-autocomplete":"both",',
    'role:"combobox","aria-autocomplete":"list","aria-expanded":n.getState().isOpen,',
  ],
  // Without this, the list's id is not the one that the search box names.
  ["the list", "t.getListProps()", "t.getListProps({source:t.collection.source})"],
  // The link in a row becomes the option: `hitComponent` is given the row's id and state, and not
  // DocSearch's own contents, which it would throw away.
  [
    "a row",
    `${OPTION}),e.createElement(g,{hit:r},`,
    'row,{role:"none",id:void 0,"aria-selected":void 0}),' +
      'e.createElement(g,{hit:r,id:row.id,isSelected:row["aria-selected"]},false&&',
  ],
  ["a row's variables", "y=e.useRef(null),g=l;", `y=e.useRef(null),g=l,row=${OPTION};`],
  // Its own default is then 512.
  ["the limit on a query", ",maxLength:64", ""],
];

const once = (part: string, value: string): Change => [
  part,
  `e.useRef(${value}).current`,
  `e.useState(()=>${value})[0]`,
];

/** Work that DocSearch repeats at each render, which is twice for a key. */
const REPEATED_WORK: Change[] = [
  // This lays the page out. The two after it write to local storage, to see whether it works.
  [
    "the selected text",
    'e.useRef("undefined"!=typeof window?window.getSelection().toString().slice(0,64):"").current',
    "e.useState(()=>getSelection().toString().slice(0,512))[0]",
  ],
  once("the favourites", 'xr({key:"__DOCSEARCH_FAVORITE_SEARCHES__".concat(o),limit:10})'),
  once(
    "the recent searches",
    'xr({key:"__DOCSEARCH_RECENT_SEARCHES__".concat(o),limit:0===G.getAll().length?7:4})',
  ),
  [
    "the footer's contents",
    "e.createElement(Wt,{translations:L})",
    "e.useMemo(()=>e.createElement(Wt,{translations:L}),[L])",
  ],
];

const file = /@docsearch[\\/]react[\\/]dist[\\/]esm[\\/]index\.js$/;

const patchOf = ([part, expected, replacement]: Change): Patch => ({
  name: "docsearch",
  expects: `${part} in @docsearch/react, as exactly one ${expected}`,
  file,
  apply(source) {
    const pieces = source.split(expected);
    return pieces.length === 2 ? pieces.join(replacement) : undefined;
  },
});

/** Babel's stand-in for `{...a}` copies each property's descriptor, at every change of state. */
const nativeSpread: Patch = {
  name: "docsearch",
  expects: "Babel's helper for object spread in @docsearch/react",
  file,
  apply: (source) =>
    replaced(
      source,
      /\(e\)\{for\(var t=1;t<arguments\.length;t\+\+\)\{var r=null!=arguments\[t\]\?.+?\}return e\}/g,
      "(...objects){return Object.assign(...objects)}",
    ),
};

/**
 * For what DocSearch 3.9.0 has no setting for. It calls its whole modal a button and puts a link inside
 * each option, so that a screen reader can read neither. It cuts a query at 64 characters, which is less
 * than many a pasted error. And it is slow to answer a key.
 */
export const DOCSEARCH_PATCHES = [...[...FAULTS, ...REPEATED_WORK].map(patchOf), nativeSpread];
