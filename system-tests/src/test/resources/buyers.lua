-- For wrk with one thread: a request from each buyer in a file of JWTs. After "--" come that file, a sale's id and its
-- number of items, which are asked for in turn. With 0 items, requests have no body.
local tokens, forms, sent = nil, {}, 0

function init(args)
  tokens = assert(io.open(args[1]))
  local items = tonumber(args[3])
  for item = 0, math.max(0, items - 1) do
    local headers = {Authorization = 'Bearer TOKEN', ['Idempotency-Key'] = 'k', ['Content-Type'] = items > 0 and 'application/json' or nil}
    local request = wrk.format('POST', nil, headers, items > 0 and string.format('{"sku":"%s-%d"}', args[2], item) or '')
    forms[item + 1] = {request:match('^(.*)TOKEN(.*)$')}
  end
end

function request()
  local token = tokens:read()
  if not token then
    -- wrk would wait out its duration; an interrupt makes it report now.
    os.execute('kill -INT $PPID')
    wrk.thread:stop()
  end
  sent = sent + 1
  local form = forms[sent % #forms + 1]
  return form[1] .. (token or '') .. form[2]
end

function done(summary, latency)
  local errors = summary.errors
  print(string.format('requests=%d refused=%d broken=%d micros=%d p99=%d', summary.requests, errors.status,
    errors.connect + errors.read + errors.write + errors.timeout, summary.duration, latency:percentile(99)))
end
