-- For wrk with one thread: a purchase from each buyer in a file of JWTs, which is named after "--".
local tokens, before, after

function init(args)
  tokens = assert(io.open(args[1]))
  local request = wrk.format('POST', nil, {Authorization = 'Bearer TOKEN', ['Idempotency-Key'] = 'k'}, '')
  before, after = request:match('^(.*)TOKEN(.*)$')
end

function request()
  local token = tokens:read()
  if not token then
    wrk.thread:stop()
  end
  return before .. (token or '') .. after
end

function done(summary, latency)
  local errors = summary.errors
  print(string.format('requests=%d refused=%d broken=%d micros=%d p99=%d', summary.requests, errors.status,
    errors.connect + errors.read + errors.write + errors.timeout, summary.duration, latency:percentile(99)))
end
