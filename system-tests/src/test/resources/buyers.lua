-- For wrk with one thread: a request from each buyer in a file of JWTs. After "--" come that file, how many buyers ask
-- (0: the file again and again), each connection's pause in milliseconds, and the SKUs to ask for in turn, if any.
-- Alternatives follow a SKU after commas.
local tokens, forms, sent, most = nil, {}, 0, 0

function init(args)
  tokens, most = assert(io.open(args[1])), tonumber(args[2])
  local pause = tonumber(args[3])
  if pause > 0 then
    delay = function() return pause end
  end
  for item = 4, math.max(4, #args) do
    local sku = args[item]
    local headers = {Authorization = 'Bearer TOKEN', ['Idempotency-Key'] = 'k', ['Content-Type'] = sku and 'application/json'}
    local first, others = (sku or ''):match('^([^,]*),?(.*)')
    others = others ~= '' and ',"alternatives":["' .. others:gsub(',', '","') .. '"]' or ''
    forms[#forms + 1] = {wrk.format('POST', nil, headers, sku and '{"sku":"' .. first .. '"' .. others .. '}' or ''):match('^(.*)TOKEN(.*)$')}
  end
end

function request()
  local token = tokens:read() or tokens:seek('set') and tokens:read()
  sent = sent + 1
  if sent == most then
    -- wrk would wait out its duration; an interrupt makes it report. It ignores one that comes while the shell runs.
    os.execute('(sleep 0.1; kill -INT $PPID) &')
    wrk.thread:stop()
  end
  local form = forms[sent % #forms + 1]
  local address = string.format('10.%d.%d.%d', sent / 65536 % 256, sent / 256 % 256, sent % 256)
  return form[1] .. token .. '\r\nX-Forwarded-For: ' .. address .. form[2]
end

function done(summary, latency)
  local errors = summary.errors
  print(string.format('requests=%d refused=%d broken=%d micros=%d p50=%d p99=%d', summary.requests, errors.status,
    errors.connect + errors.read + errors.write + errors.timeout, summary.duration, latency:percentile(50), latency:percentile(99)))
end
