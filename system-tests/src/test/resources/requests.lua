-- For wrk with one thread: the requests in a file, each after a line with its length. After "--" come that file, and
-- "true" to stop at its end. The last request may then go out twice.
--
-- luacheck: read globals wrk
-- luacheck: globals init request done
local file, once, last, stopped

function init(args)
  file, once = assert(io.open(args[1], 'rb')), args[2] == 'true'
end

function request()
  local length = file:read()
  if not length and not once then
    file:seek('set')
    length = file:read()
  end
  if length then
    last = file:read(tonumber(length))
  elseif not stopped then
    -- wrk would wait out its duration; an interrupt makes it report. It ignores one that comes while the shell runs.
    stopped = true
    os.execute('(sleep 0.1; kill -INT $PPID) &')
    wrk.thread:stop()
  end
  return last
end

function done(summary, latency)
  local errors = summary.errors
  print(string.format('requests=%d refused=%d broken=%d micros=%d p50=%d p99=%d', summary.requests, errors.status,
    errors.connect + errors.read + errors.write + errors.timeout, summary.duration, latency:percentile(50),
    latency:percentile(99)))
end
