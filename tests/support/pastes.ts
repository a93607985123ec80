/** A model-written piece, in the shape that CCFOLIA's clipboard has. */
export const CCFOLIA = JSON.stringify({
  kind: "character",
  data: {
    name: "佐藤 花",
    memo: "記者",
    initiative: 70,
    externalUrl: "",
    status: [
      { label: "HP", value: 9, max: 13 },
      { label: "MP", value: 12, max: 12 },
      { label: "SAN", value: 60, max: 99 },
      { label: "幸運", value: 55, max: 99 },
    ],
    params: Object.entries({ STR: "45", DEX: "70", DB: "+1D4", ビルド: "1", 移動率: "8", 聞き耳: "40" }).map(
      ([label, value]) => ({ label, value }),
    ),
    commands: [
      "CC<={SAN} 【正気度ロール】",
      "CC<={STR} 【STR】",
      "CC<=35 【回避】",
      "CCB<=50 【近接戦闘（格闘）】",
      "sCC<=65 目星",
      "CC<={聞き耳} :聞き耳",
      "CC<=(70/2) 【回避・困難】",
      "1d3+{DB} 【ダメージ】",
    ].join("\n"),
  },
});
