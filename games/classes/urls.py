from django.urls import URLPattern, include, path

from .views import assignments, classes, gradebook, pupils, reteach, roster, signing_in

class_patterns: list[URLPattern] = [
    path("", classes.show, name="class"),
    path("rename/", classes.rename, name="class-rename"),
    path("language/", classes.set_language, name="class-language"),
    path("link/on/", classes.set_link, {"is_on": True}, name="class-link-on"),
    path("link/off/", classes.set_link, {"is_on": False}, name="class-link-off"),
    path("pupils/", roster.show, name="class-roster"),
    path("pupils/<int:pupil_id>/edit/", roster.edit, name="class-edit-pupil"),
    path("pupils/<int:pupil_id>/card/", roster.cards, name="class-card"),
    path("pupils/<int:pupil_id>/card/replace/", roster.replace_card, name="class-replace-card"),
    path("cards/", roster.cards, name="class-cards"),
    path("assign/", assignments.new, name="class-assign"),
    path("assign/existing/", assignments.existing, name="class-assign-existing"),
    path("lists/<int:assignment_id>/", assignments.show, name="class-list"),
    path("lists/<int:assignment_id>/room/", assignments.room, name="class-list-room"),
    path("lists/<int:assignment_id>/withdraw/", assignments.withdraw, name="class-list-withdraw"),
    path("room/", assignments.room, name="class-room"),
]

result_patterns = [
    path("results/", gradebook.grid, name="class-grid"),
    path("results/<int:pupil_id>/", gradebook.of_pupil, name="class-pupil"),
    path("lists/<int:assignment_id>/report/", gradebook.of_list, name="class-report"),
    path("reteach/", reteach.words, name="class-reteach"),
    path("report.csv", gradebook.spreadsheet, name="class-csv"),
]

urlpatterns = [
    path("p/<code:code>/", pupils.card, name="pupil-card"),
    path("me/", pupils.home, name="pupil-home"),
    path("me/lists/<int:assignment_id>/", pupils.work, name="pupil-work"),
    path("classes/<int:class_id>/", include(class_patterns)),
    path("classes/<int:class_id>/", include(result_patterns)),
    path("classes/new/", classes.new, name="new-class"),
    path("classes/open/<slug:secret>/", classes.open_by_secret, name="open-class"),
    path("t/<slug:token>/", signing_in.tap_your_name, name="class-link"),
    path("r/<code:code>/pupil/", signing_in.join_room, name="class-room-join"),
    path("me/sign-out/", signing_in.sign_out, name="pupil-sign-out"),
]
