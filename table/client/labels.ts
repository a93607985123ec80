/** The table's own words, in English and Simplified Chinese. The system's come from its language files. */
const LABELS = {
  table: ["Practice table", "练习桌"],
  joinIntro: [
    "A fight is ready. Pick a seat: each opens in its own tab.",
    "战斗已就绪。选择一个座位，每个座位会在新标签页中打开。",
  ],
  joinHint: [
    "Start as the Gamemaster, and keep that tab open while others play.",
    "请先以主持人身份加入，并在其他人游玩时保持该标签页开启。",
  ],
  runsAll: ["Runs the foes and every character", "操控敌人和所有角色"],
  plays: ["Plays", "扮演"],
  actors: ["Actors", "角色"],
  items: ["Items", "物品"],
  journal: ["Journal", "日志"],
  scenes: ["Scenes", "场景"],
  macros: ["Macros", "宏"],
  activate: ["Show to everyone", "向所有人展示"],
  hotbar: ["Hotbar", "快捷栏"],
  emptySlot: ["Empty slot", "空栏位"],
  noMacro: ["You may not run this macro.", "你没有运行此宏的权限。"],
  import: ["Import adventure", "导入冒险"],
  overwriteAsk: ["This overwrites documents in the world. Go on?", "这会覆盖世界中已有的文档。继续吗？"],
  effectName: ["Name", "名称"],
  changeKey: ["Attribute key", "属性键"],
  changeMode: ["Change mode", "更改模式"],
  changeValue: ["Effect value", "效果值"],
  saveEffect: ["Submit changes", "提交更改"],
  tour: ["Tour:", "导览："],
  previous: ["Previous", "上一步"],
  next: ["Next", "下一步"],
  finish: ["Finish", "完成"],
  sidebar: ["Combat and chat", "战斗与聊天"],
  compendiums: ["Compendiums", "合集包"],
  worldTime: ["World time", "世界时间"],
  settings: ["Settings", "设置"],
  reload: ["Reload", "重新加载"],
  reloadAsk: ["This change needs a reload. Reload now?", "此更改需要重新加载。现在重新加载吗？"],
  name: ["Name", "名称"],
  type: ["Type", "类型"],
  create: ["Create", "创建"],
  delete: ["Delete", "删除"],
  deleteAsk: ["Delete this for good?", "确定永久删除吗？"],
  close: ["Close", "关闭"],
  yes: ["Yes", "是"],
  no: ["No", "否"],
  confirm: ["Confirm", "确认"],
  unknown: ["Unknown", "未知"],
  theme: ["Switch between light and dark", "切换明暗主题"],
  openSeat: ["Open this seat in a new tab", "在新标签页中打开此座位"],
  help: ["Controls", "操作"],
  helpText: [
    "Click a token to select it. Shift-click or drag a box to select several.\nDrag a token to move it. Double-click to open its sheet.\nArrow keys move the selected tokens. Q, E or Shift+wheel turns them.\nT over a token targets it, and Shift+T adds a target.\nRight-click a token of yours for its bars, statuses, elevation, combat and visibility.",
    "点击指示物以选中。按住 Shift 点击或拖出选框可多选。\n拖动指示物以移动。双击打开角色卡。\n方向键移动选中的指示物。Q、E 或 Shift+滚轮使其转向。\n悬停时按 T 设为目标，Shift+T 追加目标。\n右键点击你的指示物可设置数值条、状态、高度、战斗状态和可见性。",
  ],
  chat: ["Chat", "聊天"],
  clearChat: ["Clear the chat log", "清空聊天记录"],
  chatBox: ["Chat, or /r 1d6", "输入消息，或 /r 1d6"],
  badCommand: ["That is not a chat command:", "无效的聊天指令："],
  mode: ["Who sees rolls", "掷骰可见范围"],
  public: ["Public roll", "公开掷骰"],
  gm: ["Private GM roll", "私下掷骰"],
  blind: ["Blind GM roll", "盲骰"],
  self: ["Self roll", "仅自己可见"],
  whisperTo: ["To:", "发给："],
  privateRoll: ["Rolled some dice in private", "私下掷了骰子"],
  noCombat: ["No combat", "没有战斗"],
  notStarted: ["Not started", "尚未开始"],
  round: ["Round {round}", "第 {round} 轮"],
  createCombat: ["Create a combat", "创建战斗"],
  startCombat: ["Begin combat", "开始战斗"],
  endCombat: ["End combat", "结束战斗"],
  endCombatAsk: ["End this combat and empty the tracker?", "结束这场战斗并清空追踪器吗？"],
  previousRound: ["Previous round", "上一轮"],
  previousTurn: ["Previous turn", "上一回合"],
  nextTurn: ["Next turn", "下一回合"],
  nextRound: ["Next round", "下一轮"],
  endTurn: ["End turn", "结束回合"],
  toggleCombat: ["Join or leave the combat", "加入或退出战斗"],
  toggleHidden: ["Hide or show", "隐藏或显示"],
  toggleDefeated: ["Mark as defeated", "标记为被击败"],
  target: ["Target", "设为目标"],
  elevation: ["Elevation", "高度"],
  region: ["Region", "区域"],
  regions: ["Regions: drag to draw one, right-click to delete one", "区域：拖动以绘制，右键点击以删除"],
  noPicker: ["The practice table has no file picker.", "练习桌没有文件选择器。"],
  noPermission: ["You may not view this sheet.", "你没有查看此卡的权限。"],
  noCanvas: ["This browser has no WebGL, so the map is off.", "此浏览器不支持 WebGL，地图已关闭。"],
  lost: [
    "The table has stopped. Start it again, then reload this page.",
    "练习桌已停止。请重新启动后刷新本页。",
  ],
} as const;

export type Label = keyof typeof LABELS;

export function pageLanguage(): string {
  const preferred = navigator.language.slice(0, 2).replace("zh", "cn");
  return (
    new URLSearchParams(location.search).get("lang") ??
    (["cn", "ja", "fr"].includes(preferred) ? preferred : "en")
  );
}

export function isChinese(): boolean {
  return /^(cn$|zh)/.test(pageLanguage());
}

export function label(key: Label): string {
  return LABELS[key][isChinese() ? 1 : 0];
}

export function allLabels(): Record<string, string> {
  return Object.fromEntries(Object.entries(LABELS).map(([key, words]) => [key, words[isChinese() ? 1 : 0]]));
}

export function gameUrl(user: string): string {
  return `/game?${new URLSearchParams({ user, lang: pageLanguage() })}`;
}
