import { LOG_LENGTH } from "../store.ts";
import { KEYS } from "./keys.ts";

/** `command` is HSET or HSETNX. */
const WRITE_RECORD = `
  local function writeRecord(command, record)
    if record.needs and redis.call("HEXISTS", "${KEYS.collection}" .. record.collection, record.needs) == 0 then return end
    if redis.call(command, "${KEYS.collection}" .. record.collection, record.key, record.text) == 1 or command == "HSET" then
      redis.call("ZADD", "${KEYS.collections}", "GT", record.expiresAt, record.collection)
    end
  end`;

const UNLIST = `
  local function unlist(code, node)
    redis.call("ZREM", "${KEYS.listed}open", code .. " " .. node)
    redis.call("ZREM", "${KEYS.listed}full", code .. " " .. node)
  end`;

const COUNT_LIST = `
  local function countList(name, sum, sign)
    local bytes = tonumber(redis.call("HGET", "${KEYS.listBytes}", name) or 0)
    redis.call("HINCRBY", "${KEYS.listBytes}", sum, string.format("%d", sign * bytes))
  end`;

const DELETE_COLLECTION = `
  local function deleteCollection(name)
    redis.call("UNLINK", "${KEYS.collection}" .. name)
    redis.call("ZREM", "${KEYS.collections}", name)
  end`;

/**
 * The steps that must be atomic. Out of memory, Redis refuses a script only at its first write that needs
 * memory and only if nothing was written before, so each is taken whole or not at all.
 */
export const SCRIPTS = {
  commitRoom: `${WRITE_RECORD}${UNLIST}
    local code, version, document, rest = ARGV[1], tonumber(ARGV[2]), ARGV[3], cjson.decode(ARGV[4])
    local room, origins, log = "${KEYS.room}" .. code, "${KEYS.origins}" .. code, "${KEYS.log}" .. code .. ":"
    if tonumber(redis.call("HGET", room, "version") or 0) ~= version - 1 then return 0 end
    if version == 1 and redis.call("ZSCORE", "${KEYS.collections}", code) then return 0 end
    if rest.origin and redis.call("EXISTS", "${KEYS.origin}" .. rest.origin) == 1 then return 0 end

    for _, record in ipairs(rest.records or {}) do writeRecord("HSET", record) end
    if document == "" then
      for _, node in ipairs(redis.call("HKEYS", "${KEYS.attendance}" .. code)) do unlist(code, node) end
      for _, origin in ipairs(redis.call("SMEMBERS", origins)) do redis.call("DEL", "${KEYS.origin}" .. origin) end
      redis.call("DEL", room, origins, log .. "rounds", log .. "matches", log .. "chat", "${KEYS.attendance}" .. code)
      redis.call("ZREM", "${KEYS.wake}", code)
    else
      redis.call("HSET", room, "version", version, "document", document)
      if rest.wakeAt then redis.call("ZADD", "${KEYS.wake}", rest.wakeAt, code) end
      if rest.origin then
        redis.call("SET", "${KEYS.origin}" .. rest.origin, code)
        redis.call("SADD", origins, rest.origin)
      end
      if rest.clearsLogs then redis.call("DEL", log .. "rounds", log .. "matches", log .. "chat") end
      for _, entry in ipairs(rest.entries) do
        if redis.call("RPUSH", log .. entry.log, entry.text) > ${LOG_LENGTH} then redis.call("LPOP", log .. entry.log) end
      end
    end
    redis.call("PUBLISH", room, version)
    return 1`,

  takeDue: `
    local codes = redis.call("ZRANGEBYSCORE", "${KEYS.wake}", "-inf", ARGV[1], "LIMIT", 0, ARGV[2])
    local next = redis.call("ZRANGEBYSCORE", "${KEYS.wake}", "(" .. ARGV[1], "+inf", "WITHSCORES", "LIMIT", 0, 1)
    for _, code in ipairs(codes) do
      -- Removing comes first, so that a full Redis can still have its expired rooms swept.
      redis.call("ZREM", "${KEYS.wake}", code)
      redis.call("ZADD", "${KEYS.wake}", ARGV[3], code)
    end
    return { codes, next[2] or false }`,

  saveList: `${COUNT_LIST}
    local name, text, bytes, now, expiresAt, maxBytes = unpack(ARGV)
    local function fits(sum) return (redis.call("HGET", "${KEYS.listBytes}", sum) or 0) + bytes <= tonumber(maxBytes) end
    local function drop(old)
      local wasPlayed = redis.call("ZREM", "${KEYS.unplayedLists}", old) == 0
      countList(old, "all", -1)
      if wasPlayed then countList(old, "played", -1) end
      redis.call("HDEL", "${KEYS.listBytes}", old)
      redis.call("ZREM", "${KEYS.lists}", old)
      redis.call("UNLINK", "${KEYS.list}" .. old)
    end
    -- A write that needs memory comes first, so that a full Redis refuses the whole.
    redis.call("HSETNX", "${KEYS.listBytes}", "all", 0)
    for _, old in ipairs(redis.call("ZRANGEBYSCORE", "${KEYS.lists}", "-inf", now)) do drop(old) end
    if not fits("played") then return 0 end
    while not fits("all") do drop(redis.call("ZRANGE", "${KEYS.unplayedLists}", 0, 0)[1]) end
    redis.call("SET", "${KEYS.list}" .. name, text, "PX", string.format("%d", expiresAt - now))
    redis.call("ZADD", "${KEYS.lists}", expiresAt, name)
    redis.call("ZADD", "${KEYS.unplayedLists}", expiresAt, name)
    redis.call("HSET", "${KEYS.listBytes}", name, bytes)
    countList(name, "all", 1)
    return 1`,

  renewList: `${COUNT_LIST}
    local name, now, expiresAt = unpack(ARGV)
    if tonumber(redis.call("ZSCORE", "${KEYS.lists}", name) or 0) <= tonumber(now) then return 0 end
    redis.call("ZADD", "${KEYS.lists}", expiresAt, name)
    if redis.call("ZREM", "${KEYS.unplayedLists}", name) == 1 then countList(name, "played", 1) end
    return redis.call("PEXPIRE", "${KEYS.list}" .. name, string.format("%d", expiresAt - now))`,

  weighOldLists: `${COUNT_LIST}
    for _, name in ipairs(redis.call("ZRANGE", "${KEYS.lists}", 0, -1)) do
      if redis.call("HSETNX", "${KEYS.listBytes}", name, redis.call("STRLEN", "${KEYS.list}" .. name)) == 1 then
        countList(name, "all", 1)
        countList(name, "played", 1)
      end
    end`,

  putRecord: `${WRITE_RECORD}
    local record = cjson.decode(ARGV[2])
    writeRecord(ARGV[1], record)
    return redis.call("HGET", "${KEYS.collection}" .. record.collection, record.key)`,

  addRecord: `${WRITE_RECORD}
    local record = cjson.decode(ARGV[1])
    local collection = "${KEYS.collection}" .. record.collection
    if redis.call("HLEN", collection) < tonumber(ARGV[2]) then writeRecord("HSETNX", record) end
    return redis.call("HEXISTS", collection, record.key)`,

  claimCode: `${WRITE_RECORD}${DELETE_COLLECTION}
    local function dropUnused()
      for _, name in ipairs(redis.call("ZRANGE", "${KEYS.collections}", 0, -1)) do
        if not string.find(name, ":") and redis.call("HLEN", "${KEYS.collection}" .. name) < 2 then
          deleteCollection(name)
          return true
        end
      end
    end
    local record = cjson.decode(ARGV[1])
    local code = record.collection
    if redis.call("EXISTS", "${KEYS.room}" .. code) == 1 or redis.call("ZSCORE", "${KEYS.collections}", code) then return "taken" end
    if redis.call("ZCARD", "${KEYS.collections}") >= tonumber(ARGV[2]) and not dropUnused() then return "full" end
    writeRecord("HSET", record)
    return "claimed"`,

  deleteCollection: `${DELETE_COLLECTION}
    deleteCollection(ARGV[1])`,

  sweepCollections: `${DELETE_COLLECTION}
    for _, name in ipairs(redis.call("ZRANGEBYSCORE", "${KEYS.collections}", "-inf", ARGV[1])) do deleteCollection(name) end`,

  raiseFormat: `
    if tonumber(redis.call("GET", "${KEYS.format}")) < tonumber(ARGV[1]) then redis.call("SET", "${KEYS.format}", ARGV[1]) end`,

  heartbeat: `
    local node, nodes, now = ARGV[1], "${KEYS.nodes}", redis.call("TIME")[1]
    -- Time in which no node could reach Redis counts against none of them, and nor does a clock set back.
    if redis.call("ZSCORE", nodes, node) then
      local silence = now - redis.call("ZRANGE", nodes, -1, -1, "WITHSCORES")[2] - 1
      if silence > 0 or silence < -1 then
        for _, each in ipairs(redis.call("ZRANGE", nodes, 0, -1)) do redis.call("ZINCRBY", nodes, silence, each) end
      end
    end
    local wasUnknown = redis.call("ZADD", nodes, now, node)
    local dead = redis.call("ZREMRANGEBYSCORE", nodes, "-inf", now - ARGV[2])
    return { wasUnknown, redis.call("INCRBY", "${KEYS.departures}", dead) }`,

  depart: `redis.call("INCRBY", "${KEYS.departures}", redis.call("ZREM", "${KEYS.nodes}", ARGV[1]))`,

  announce: `${UNLIST}
    local code, node, attendance, notice, kind, listedAt = unpack(ARGV)
    if redis.call("EXISTS", "${KEYS.room}" .. code) == 0 then return end
    if attendance == "" then
      redis.call("HDEL", "${KEYS.attendance}" .. code, node)
    else
      redis.call("HSET", "${KEYS.attendance}" .. code, node, attendance)
    end
    unlist(code, node)
    if kind then redis.call("ZADD", "${KEYS.listed}" .. kind, listedAt, code .. " " .. node) end
    redis.call("PUBLISH", "${KEYS.room}" .. code, notice)`,

  attendance: `${UNLIST}
    local key, living = "${KEYS.attendance}" .. ARGV[1], {}
    local fields = redis.call("HGETALL", key)
    for i = 1, #fields, 2 do
      if not redis.call("ZSCORE", "${KEYS.nodes}", fields[i]) then
        redis.call("HDEL", key, fields[i])
        unlist(ARGV[1], fields[i])
      elseif fields[i] ~= ARGV[2] then
        living[#living + 1] = fields[i + 1]
      end
    end
    return living`,

  listed: `${UNLIST}
    local key, limit, asker, found, passed = "${KEYS.listed}" .. ARGV[1], tonumber(ARGV[2]), ARGV[3], {}, 0
    while passed < limit do
      local member = redis.call("ZREVRANGE", key, passed, passed)[1]
      if not member then break end
      local code, node = string.match(member, "(%S+) (%S+)")
      if redis.call("ZSCORE", "${KEYS.nodes}", node) then
        passed = passed + 1
        if node ~= asker then found[#found + 1] = redis.call("HGET", "${KEYS.attendance}" .. code, node) or "" end
      else
        unlist(code, node)
      end
    end
    return found`,

  leaveAbsenceNote: `
    local room = "${KEYS.room}" .. ARGV[1]
    if redis.call("EXISTS", room) == 1 then redis.call("HSET", room, "absences", ARGV[2]) end`,

  castBallot: `
    local vote, player, choice, lifeMs = unpack(ARGV)
    local ballots, counts = "${KEYS.ballots}" .. vote, "${KEYS.counts}" .. vote
    local earlier = redis.call("HGET", ballots, player)
    redis.call("HSET", ballots, player, choice)
    redis.call("HINCRBY", counts, choice, 1)
    if earlier and redis.call("HINCRBY", counts, earlier, -1) == 0 then redis.call("HDEL", counts, earlier) end
    redis.call("PEXPIRE", ballots, lifeMs)
    redis.call("PEXPIRE", counts, lifeMs)`,

  awaitTurn: `
    local line, node, time = "${KEYS.turn}" .. ARGV[1], ARGV[2], redis.call("TIME")
    local now = time[1] * 1000 + time[2] / 1000
    redis.call("ZREMRANGEBYSCORE", line, "-inf", now - ARGV[3])
    redis.call("ZADD", line, "NX", now, node)
    return redis.call("ZRANK", line, node)`,
};
