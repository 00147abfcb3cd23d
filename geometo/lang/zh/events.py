"""Chinese words for datelines, offsets, coordinates and the scene of an event."""

import re

from geometo.lang import tables
from geometo.lang.events import EventRules

_SYMBOLS = {"度": "°", "分": "′", "秒": "″", "，": ",", "、": ","}
_SYMBOLS |= {"北纬": "N ", "北緯": "N ", "南纬": "S ", "南緯": "S "}
_SYMBOLS |= {"东经": "E ", "東經": "E ", "西经": "W ", "西經": "W "}
_WORDS = re.compile("[北南][纬緯]|[东東西][经經]|[，、\u3400-\u9fff]")


def _in_symbols(text: str) -> str:
    """ "位于北纬30.3度" as "  N 30.3°"."""
    return _WORDS.sub(lambda word: _SYMBOLS.get(word[0], " "), text)


RULES = EventRules(
    months="月",
    name_particles="·",
    signature=r"(?:\d{1,2}月)?\d{1,2}日(?:[综綜]合|[专專])?(?:外[电電]|[电電讯訊]|消息)",
    offset=r"(?:[市县縣镇鎮城]区?)?[以的]?{direction}(?:方向?|部|面|[侧側])?(?:大?[约約])?{distance}",
    offset_follows=True,
    numbers=tables.numbers(
        "一, 二/两/兩, 三, 四, 五, 六, 七, 八, 九, 十, 十一, 十二, 十五, 二十, 三十, 四十, 五十, "
        "六十, 七十, 八十, 九十, 百"
    ),
    joiners="零",
    ranges="至 到",
    units=tables.units("公里/千米/多公里/余公里/km, 米/公尺, 英里, 海里/浬"),
    bearings=tables.bearings("北, 东北/東北, 东/東, 东南/東南, 南, 西南, 西, 西北"),
    decimal_comma=False,
    latitude="lat",
    longitude="lon",
    announcing="gps",
    degrees="°",
    minutes="′",
    seconds="″",
    hemispheres=tables.hemispheres("n, s, e, w"),
    in_symbols=_in_symbols,
    spaced=False,
    cues={
        "in": "在 于 於 位于 位於 境内 境內",
        "near": "附近 近海 外海 郊区 郊區 郊外 周边 周邊",
        "from": "从 從 自",
        "to": "到 至 抵达 抵達",
        "towards": "往 前往 开往 開往",
        "between": "之间 之間",
        "of": "的",
        "and": "和 与 與 及 或",
        "part": "北部 南部 东部 東部 西部 中部 东北部 東北部 东南部 東南部 西北部 西南部",
        "unit": "公里 千米 英里",
        "town": "市 城市 镇 鎮 村 村庄 村莊 营地 營地 港口",
        "district": "省 州 县 縣 区 區 地区 地區",
        "capital": "首都 首府",
        "border": "边境 邊境 边界 邊界",
        "road": "公路 高速 街道",
        "said": "说 說 称 稱 表示 宣布 报道 報導 证实 證實 据 據 通报 通報 声明 聲明 谴责 譴責",
        "official": "官员 官員 发言人 發言人 政府 当局 當局 总统 總統 部长 部長 外交部 使馆 使館",
        "taken": "送往 转往 轉往 转移 轉移 撤离 撤離",
        "hospital": "医院 醫院",
        "origin": "来自 來自 居民 籍 出生",
        "travel": "出发 出發 飞往 飛往 返回 逃离 逃離",
        "harm": "死亡 丧生 喪生 遇难 遇難 受伤 受傷 打死 被捕 绑架 綁架",
        "attack": "袭击 襲擊 空袭 空襲 炮击 砲擊 爆炸 冲突 衝突 交火 枪击 槍擊",
        "protest": "抗议 抗議 示威 游行 遊行 罢工 罷工",
        "disaster": "地震 洪水 暴雨 滑坡 泥石流 火灾 火災 坠毁 墜毀 沉没 沉沒 疫情 台风 颱風",
        "happened": "发生 發生 爆发 爆發 事故 遭",
        "earlier": "此前 去年 上月 曾 另",
        "day": "今天 昨天 当天 當天 周一 周二 周三 周四 周五 周六 周日",
    },
)
