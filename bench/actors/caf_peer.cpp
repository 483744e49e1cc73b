// The trial of trial.h on the C++ Actor Framework, as a program for programs.c.
#include <array>
#include <iostream>
#include <string>
#include <vector>

#include <caf/all.hpp>

struct sample {
    uint32_t client, object, cell;
    float x, y, z, qw, qx, qy, qz;
    uint32_t flags;
    uint64_t stamps;
};
CAF_ALLOW_UNSAFE_MESSAGE_TYPE(sample)

namespace
{
using credit = caf::atom_constant<caf::atom("credit")>;
using actor_self = caf::event_based_actor;

constexpr int credits = 8;
constexpr uint32_t credit_samples = 1000;
constexpr size_t sources_max = 4;

sample make_sample(uint32_t client, uint32_t i)
{
    return {client, i, 0xA9B40019, float(i), 0, 0, 1, 0, 0, 0, 0, i};
}

caf::behavior source(actor_self *self, caf::actor next, uint32_t number, uint32_t quota)
{
    return {[=, count = 0u](credit) mutable {
        for (uint32_t i = 0; i < credit_samples && count < quota; i++)
            self->send(next, make_sample(number, count++));
    }};
}

caf::behavior relay(actor_self *self, caf::actor next)
{
    return {[=](sample changed) {
        changed.x += 1;
        changed.flags++;
        self->send(next, changed);
    }};
}

caf::behavior sink(actor_self *self, const std::vector<caf::actor> *sources, caf::actor host,
                   uint32_t quota)
{
    return {[=, count = 0u, sum = uint64_t{0},
             counts = std::array<uint32_t, sources_max>{}](const sample &received) mutable {
        sum += received.object + received.flags;
        if (++counts[received.client] % credit_samples == 0)
            self->send((*sources)[received.client], credit::value);
        if (++count == quota)
            self->send(host, sum);
    }};
}

caf::behavior echo(actor_self *self, const std::vector<caf::actor> *sources)
{
    return {[=](const sample &received) { self->send(sources->front(), received); }};
}

caf::behavior caller(actor_self *self, caf::actor next, caf::actor host, uint32_t quota)
{
    return {[=](credit) { self->send(next, make_sample(0, 0)); },
            [=, count = 1u, sum = uint64_t{0}](const sample &received) mutable {
                sum += received.object + received.flags;
                if (count < quota)
                    self->send(next, make_sample(0, count++));
                else
                    self->send(host, sum);
            }};
}
} // namespace

int main(int argc, char **argv)
{
    if (argc != 6)
        return 2;
    const auto argument = [&](int i) { return uint32_t(std::stoul(argv[i])); };
    const uint32_t source_count = argument(1), relays = argument(2), quota = argument(4);
    const bool round_trip = argument(3);

    caf::actor_system_config config;
    config.set("scheduler.max-threads", argument(5));
    caf::actor_system system{config};
    caf::scoped_actor self{system};
    const auto host = caf::actor_cast<caf::actor>(self);

    std::vector<caf::actor> sources;
    caf::actor next = round_trip ? system.spawn(echo, &sources)
                                 : system.spawn(sink, &sources, host, quota * source_count);
    for (uint32_t i = 0; i < relays; i++)
        next = system.spawn(relay, next);
    for (uint32_t i = 0; i < source_count; i++)
        sources.push_back(round_trip ? system.spawn(caller, next, host, quota)
                                     : system.spawn(source, next, i, quota));

    std::cout << "ready" << std::endl;
    std::cin.get();
    for (const caf::actor &each : sources) {
        for (int i = 0; i < (round_trip ? 1 : credits); i++)
            self->send(each, credit::value);
    }
    self->receive([](uint64_t sum) { std::cout << sum << std::endl; });
    std::cin.get();
    std::_Exit(0); // The actors refer to each other, so the system would wait for them for ever.
}
