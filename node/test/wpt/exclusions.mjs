// The tests that are not run: each reason, and the names that it holds for.
export const EXCLUSIONS = [
  [
    'they need the elements or styles of a document',
    /\.text\.draw\.align\.(start|end)\.rtl$|\.parse\.current\.|\.font\.parse\.size\.percentage$|\.video\./,
  ],
  [
    'they need SVG images',
    /\.drawImage\.(svg|zerosource\.image)$|\.pattern\.image\.zero(width|height)$|\.pattern\.svgimage\./,
  ],
  ['they need a display-p3 canvas', /\.color\.space\.p3\.(fillText|strokeText|to\.p3|toBlob|toDataURL)/],
  [
    'they test proposals that are not in the standard',
    new RegExp(
      [
        /\.canvasFilterObject|\.colorObject|\.fillStyle\.CSS(RGB|HSL)$|\.scrollPathIntoView\./.source,
        /\.transformation\.(perspective|rotateAxis|.*3d)|\.text\.measure\.(advances|baselines)$/.source,
      ].join('|'),
    ),
  ],
  [
    'they expect numeric spacings, keywords in any case or collapsed spaces, which the standard does not have',
    new RegExp(
      [
        /\.drawing\.style\.(fontKerning|fontVariant|textRendering|spacing|nonfinite\.spacing)/.source,
        /\.space\.collapse\.(end|other|space|start)$|\.text\.measure\.width\.space$/.source,
      ].join('|'),
    ),
  ],
];
