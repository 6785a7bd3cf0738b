// The service's messages for what a player can type wrongly, and each in Chinese. A test reads the
// list as JSON and checks it against the service.

export const CAUSES = [
  ["`visible`: {}", "已见的牌：{}"],
  ["{} is not part of a tile; write tiles as in 123m456p789s1122z", "{} 不是牌的写法，请参照 123m456p789s1122z"],
  ["the rank {} has no suit after it; add m, p, s or z", "数字 {} 后面缺少花色，请加上 m、p、s 或 z"],
  ["the suit {} has no ranks before it", "花色 {} 前面缺少数字"],
  ["{} is not a tile; the honours are 1z to 7z", "没有 {} 这张牌，字牌为 1z 至 7z"],
  ["{} is a flower, which is not part of a hand", "{} 是花牌，不计入手牌"],
  ["the bracket {} has no partner", "括号 {} 没有配对"],
  ["square brackets must hold a chow, pung or kong, as in [123m], [111m] or [1111m]", "方括号内应为吃、碰或明杠，如 [123m]、[111m]、[1111m]"],
  ["round brackets must hold a concealed kong, as in (1111m)", "圆括号内应为暗杠，如 (1111m)"],
  ["a wildcard cannot be melded", "癞子不能用于副露"],
  ["there are more than five melds", "副露不能超过五组"],
  ["the hand has no concealed tiles", "除副露外没有手牌"],
  ["{} concealed tiles are not a hand: it has 3n+1 or 3n+2, such as 13 or 14", "现有 {} 张，而手牌应为 3n+1 或 3n+2 张，如 13 或 14 张"],
  ["the hand has {} tiles, counting three for each meld, but these rules allow {}", "共 {} 张（每组副露按三张计），而此规则最多 {} 张"],
  ["there would be a fifth copy of {}, but a set has only four", "{} 超过了四张"],
  ["{} is not in the game under these rules", "此规则下没有 {}"],
  ["the hand has a wildcard, but these rules have none; set `wildcard` in the rules", "手牌中有癞子，请先在规则中选择癞子"],
  ["{} has a wildcard, which cannot be melded", "{} 含有癞子，不能副露"],
  ["{} is a chow, which these rules do not allow", "此规则不能吃牌：{}"],
  ["{} is a chow of honours, which these rules do not allow", "此规则下字牌不能成顺：{}"],
  ["{} is in the void suit", "{} 属于定缺的花色"],
  ["a hand with {} wildcards cannot be scored; the limit is {}", "手牌有 {} 张癞子，而算番最多支持 {} 张"]
];
