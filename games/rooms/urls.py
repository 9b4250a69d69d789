from django.urls import URLPattern, URLResolver, include, path

from games.play.urls import move_patterns

from .views import choices, computers, head_starts, hosting, playing, polling, tvs

room_patterns: list[URLPattern | URLResolver] = [
    path("", playing.show, name="room"),
    path("games/<int:game_id>/", include(move_patterns(playing.move))),
    path("join/", playing.join, name="join"),
    path("avatar/", playing.avatar),
    path("claim/", playing.claim, name="claim"),
    path("secret/", playing.secret),
    path("take-over/", playing.take_over),
    path("events/", polling.no_stream),
    path("state/", polling.state),
    path("pulse/", polling.pulse, name="pulse"),
    path("start/", hosting.start),
    path("retype/", hosting.retype),
    *(path(f"{name}/", hosting.command, {"name": name}) for name in hosting.COMMANDS),
    path("head-starts/", head_starts.overview, name="head-starts"),
    path("head-starts/<int:seat_id>/", head_starts.one_seat, name="head-start"),
    path("players/", hosting.players, name="players"),
    path("computer/", computers.seat),
    path("choices/", choices.change),
    path("projector/", hosting.projector, name="projector"),
    path("tv/", tvs.pair, name="pair-tv"),
    path("tv/unpair/", tvs.unpair, name="unpair-tv"),
]

tv_patterns = [
    path("", tvs.show, name="tv"),
    path("events/", polling.no_stream),
    path("state/", polling.state),
    path("pair/", tvs.find, name="find-tv"),
    path("leave/", tvs.leave, name="leave-tv"),
]

urlpatterns = [
    path("r/<code:code>/", include(room_patterns)),
    path("tv/", include(tv_patterns)),
    path("rooms/new/", hosting.new, name="new-room"),
    path("rooms/computer/", computers.race, name="race-computer"),
]
