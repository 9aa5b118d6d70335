import { WRITE_IN } from "../../../shared/protocol/views.ts";
import { BALLOT_LIFE_MS } from "../ballots.ts";
import { LOG_LENGTH } from "../store.ts";
import { KEYS } from "./keys.ts";
import { RECORD_FUNCTIONS, RECORD_SCRIPTS } from "./records.ts";

const UNLIST = `
  local function unlist(code, node)
    redis.call("ZREM", "${KEYS.listed}open", code .. " " .. node)
    redis.call("ZREM", "${KEYS.listed}full", code .. " " .. node)
  end`;

const VOTE = `
  local ballots, counts, writeIns = "${KEYS.ballots}" .. ARGV[1], "${KEYS.counts}" .. ARGV[1], "${KEYS.writeIns}" .. ARGV[1]
  local function renew()
    for _, key in ipairs({ ballots, counts, writeIns }) do redis.call("PEXPIRE", key, ${BALLOT_LIFE_MS}) end
  end`;

/**
 * The steps that must be atomic. Out of memory, Redis refuses a script only at its first write that needs
 * memory and only if nothing was written before, so each is taken whole or not at all.
 */
export const SCRIPTS = {
  ...RECORD_SCRIPTS,

  commitRoom: `${RECORD_FUNCTIONS}${UNLIST}
    local code, version, document, rest = ARGV[1], tonumber(ARGV[2]), ARGV[3], cjson.decode(ARGV[4])
    local room, aliases, log = "${KEYS.room}" .. code, "${KEYS.aliases}" .. code, "${KEYS.log}" .. code .. ":"
    if tonumber(redis.call("HGET", room, "version") or 0) ~= version - 1 then return 0 end
    if version == 1 and redis.call("ZSCORE", "${KEYS.collections}", code) then return 0 end
    if rest.alias and redis.call("EXISTS", "${KEYS.alias}" .. rest.alias) == 1 then return 0 end

    local writes = {}
    for _, write in ipairs(rest.records or {}) do
      if isAllowed(write) then writes[#writes + 1] = write end
    end
    writeRecords(writes)
    if document == "" then
      for _, node in ipairs(redis.call("HKEYS", "${KEYS.attendance}" .. code)) do unlist(code, node) end
      for _, alias in ipairs(redis.call("SMEMBERS", aliases)) do redis.call("DEL", "${KEYS.alias}" .. alias) end
      redis.call("DEL", room, aliases, log .. "rounds", log .. "matches", log .. "chat", "${KEYS.attendance}" .. code)
      redis.call("ZREM", "${KEYS.wake}", code)
    else
      redis.call("HSET", room, "version", version, "document", document)
      if rest.wakeAt then redis.call("ZADD", "${KEYS.wake}", rest.wakeAt, code) end
      if rest.alias then
        redis.call("SET", "${KEYS.alias}" .. rest.alias, code)
        redis.call("SADD", aliases, rest.alias)
      end
      if rest.clearsLogs then redis.call("DEL", log .. "rounds", log .. "matches", log .. "chat") end
      if rest.clearsChat then redis.call("DEL", log .. "chat") end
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

  raiseFormat: `
    if tonumber(redis.call("GET", "${KEYS.format}")) < tonumber(ARGV[1]) then redis.call("SET", "${KEYS.format}", ARGV[1]) end`,

  heartbeat: `
    local node, nodes, now = ARGV[1], "${KEYS.nodes}", redis.call("TIME")[1]
    -- If no node could reach Redis, or its clock was set back, every heartbeat is shifted so that none seems dead.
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
    local code, node, attendance, message, kind, listedAt = unpack(ARGV)
    if redis.call("EXISTS", "${KEYS.room}" .. code) == 0 then return end
    if attendance == "" then
      redis.call("HDEL", "${KEYS.attendance}" .. code, node)
    else
      redis.call("HSET", "${KEYS.attendance}" .. code, node, attendance)
    end
    unlist(code, node)
    if kind then redis.call("ZADD", "${KEYS.listed}" .. kind, listedAt, code .. " " .. node) end
    redis.call("PUBLISH", "${KEYS.room}" .. code, message)`,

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

  castBallot: `${VOTE}
    local function add(choice, change)
      if string.sub(choice, 1, 1) == "${WRITE_IN}" then
        if tonumber(redis.call("ZINCRBY", writeIns, change, choice)) == 0 then redis.call("ZREM", writeIns, choice) end
      elseif redis.call("HINCRBY", counts, choice, change) == 0 then
        redis.call("HDEL", counts, choice)
      end
    end
    local player, choice = ARGV[2], ARGV[3]
    local earlier = redis.call("HGET", ballots, player)
    redis.call("HSET", ballots, player, choice)
    add(choice, 1)
    if earlier then add(earlier, -1) end
    renew()`,

  countBallots: `${VOTE}
    local named, fields = {}, redis.call("HGETALL", counts)
    for i = 1, #fields, 2 do named[#named + 1] = { fields[i], tonumber(fields[i + 1]) } end
    local most = redis.call("ZREVRANGE", writeIns, 0, 0, "WITHSCORES")[2]
    if most then
      local place = math.floor(ARGV[2] * redis.call("ZCOUNT", writeIns, most, most))
      named[#named + 1] = { redis.call("ZREVRANGE", writeIns, place, place)[1], tonumber(most) }
    end
    renew()
    return { named, redis.call("HLEN", ballots) }`,

  awaitTurn: `
    local line, node, time = "${KEYS.turn}" .. ARGV[1], ARGV[2], redis.call("TIME")
    local now = time[1] * 1000 + time[2] / 1000
    redis.call("ZREMRANGEBYSCORE", line, "-inf", now - ARGV[3])
    redis.call("ZADD", line, "NX", now, node)
    return redis.call("ZRANK", line, node)`,
};
