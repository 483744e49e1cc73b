%% The trial of trial.h on Erlang, as a program for programs.c.
-module(erlang_peer).
-export([main/1]).

-define(CREDITS, 8).
-define(CREDIT_SAMPLES, 1000).

-record(sample, {client, object, cell = 16#A9B40019, x, y = 0.0, z = 0.0,
                 qw = 1.0, qx = 0.0, qy = 0.0, qz = 0.0, flags = 0, stamps}).

main(Arguments) ->
    [SourceCount, Relays, RoundTrip, Quota, _Workers] = [list_to_integer(A) || A <- Arguments],
    {Sources, Credits} = case RoundTrip of
        0 -> {start_flow(SourceCount, Relays, Quota), ?CREDITS};
        1 -> {start_round_trip(Quota), 1}
    end,
    io:format("ready~n"),
    io:get_line(""),
    [Source ! credit || Source <- Sources, _ <- lists:seq(1, Credits)],
    receive {sum, Sum} -> io:format("~b~n", [Sum]) end,
    io:get_line(""),
    halt().

%% A larger heap is collected less often.
start(Function) ->
    spawn_opt(Function, [{min_heap_size, 32768}]).

start_flow(SourceCount, Relays, Quota) ->
    Host = self(),
    Sink = start(fun() -> receive {sources, All} -> sink(Host, All, Quota * SourceCount, 0) end end),
    First = lists:foldl(fun(_, Next) -> start(fun() -> relay(Next) end) end,
                        Sink, lists:seq(1, Relays)),
    Sources = [start(fun() -> source(First, N, 0, Quota) end) || N <- lists:seq(1, SourceCount)],
    Sink ! {sources, list_to_tuple(Sources)},
    Sources.

start_round_trip(Quota) ->
    Host = self(),
    Echo = start(fun() -> receive {caller, Pid} -> echo(Pid) end end),
    Caller = start(fun() -> receive credit -> call(Host, Echo, 0, Quota, 0) end end),
    Echo ! {caller, Caller},
    [Caller].

sample(Client, I) ->
    #sample{client = Client, object = I, x = float(I), stamps = I}.

source(Next, Client, Count, Quota) ->
    End = receive credit -> min(Count + ?CREDIT_SAMPLES, Quota) end,
    send_samples(Next, Client, Count, End),
    source(Next, Client, End, Quota).

send_samples(_, _, End, End) -> ok;
send_samples(Next, Client, I, End) ->
    Next ! sample(Client, I),
    send_samples(Next, Client, I + 1, End).

relay(Next) ->
    receive #sample{x = X, flags = Flags} = S -> Next ! S#sample{x = X + 1, flags = Flags + 1} end,
    relay(Next).

%% A source numbers its samples, which spares the sink a count for each.
sink(Host, _, 0, Sum) -> Host ! {sum, Sum};
sink(Host, Sources, Left, Sum) ->
    receive #sample{client = Client, object = Object, flags = Flags} ->
        (Object + 1) rem ?CREDIT_SAMPLES =:= 0 andalso (element(Client, Sources) ! credit),
        sink(Host, Sources, Left - 1, Sum + Object + Flags)
    end.

call(Host, _, Quota, Quota, Sum) -> Host ! {sum, Sum};
call(Host, Echo, I, Quota, Sum) ->
    Echo ! sample(0, I),
    receive #sample{object = Object, flags = Flags} ->
        call(Host, Echo, I + 1, Quota, Sum + Object + Flags)
    end.

echo(Caller) ->
    receive Sample -> Caller ! Sample end,
    echo(Caller).
