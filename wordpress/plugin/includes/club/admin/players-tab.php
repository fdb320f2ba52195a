<?php
/** The Players tab: a list, and a page for each player with all that an organiser can do to them. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

function load_players_tab( string $action ): callable {
	$player  = find_player( parameter( 'player' ) );
	$outcome = $player ? act_on_player( $action, $player ) : null;
	$player  = $player ? find_player( $player->id ) : null;
	if ( $player ) {
		$link = 'hand-back' === $action && ! $player->user_id ? hand_back_link( $player ) : null;
		return fn() => render_player_page( $player, $outcome, $link );
	}
	$list = new Players_List();
	$list->prepare_items();
	return function () use ( $list, $outcome ): void {
		render_outcome( $outcome );
		printf( '<p>%s', esc_html__( 'The members are this site’s users. Each is listed here once they have posted a score or chosen a name.', 'golf-solitaire' ) );
		if ( current_user_can( 'create_users' ) ) {
			printf( ' <a href="%s">%s</a>', esc_url( admin_url( 'user-new.php' ) ), esc_html__( 'Add a member', 'golf-solitaire' ) );
		}
		echo '</p>';
		render_list( $list, 'players', __( 'Search players', 'golf-solitaire' ), array( 'view' => $list->view ) );
	};
}

/** @return string|\WP_Error|null What to tell the organiser. */
function act_on_player( string $action, object $player ) {
	switch ( $action ) {
		case 'rename':
			return rename_as_organiser( $player );
		case 'ban':
			set_banned( $player->id, true );
			return __( 'Banned. This player is now in no table.', 'golf-solitaire' );
		case 'unban':
			set_banned( $player->id, false );
			return __( 'The ban is lifted, and their scores are back.', 'golf-solitaire' );
		case 'withdraw':
			withdraw_links( $player->id );
			return __( 'No link or browser is this player’s any more.', 'golf-solitaire' );
		case 'erase':
			return erase_as_organiser( $player );
		default:
			return null;
	}
}

/** @return string|\WP_Error */
function rename_as_organiser( object $player ) {
	$name = read_name( parameter( 'name' ) );
	if ( is_wp_error( $name ) ) {
		/* translators: %d: the longest name. */
		return new \WP_Error( 'name', sprintf( __( 'A name is one visible line of 1 to %d characters.', 'golf-solitaire' ), LONGEST_NAME ) );
	}
	if ( ! fix_name( $player->id, $name ) ) {
		/* translators: %s: a player's name. */
		return new \WP_Error( 'name-taken', sprintf( __( 'Another player is called “%s”. Rename them first, or choose another name.', 'golf-solitaire' ), owner_of_name( $name )->name ?? $name ) );
	}
	return __( 'Renamed, in every table.', 'golf-solitaire' );
}

/** @return string|\WP_Error */
function erase_as_organiser( object $player ) {
	if ( ! parameter( 'sure' ) ) {
		return new \WP_Error( 'unconfirmed', __( 'Tick the box to erase this player.', 'golf-solitaire' ) );
	}
	if ( $player->user_id ) {
		erase_account( (int) $player->user_id );
	} else {
		erase_player( $player->id );
	}
	/* translators: %s: a player's name. */
	return sprintf( __( '%s has been erased.', 'golf-solitaire' ), $player->name );
}

/** The link leads to the page of the series that the guest played last. It is shown once, and only its hash is stored. */
function hand_back_link( object $player ): string {
	$played = select_value( 'SELECT series_id FROM {player_scores} WHERE player_id = %s ORDER BY id DESC LIMIT 1', $player->id );
	$post   = Series::all()[ $played ?? '' ]->home->post_id ?? 0;
	return ( ( $post ? get_permalink( $post ) : null ) ?: home_url( '/' ) ) . '#golf-join=' . make_ticket( $player->id, true )['ticket'];
}

/** WordPress shows editors other users' public names, and only administrators their profiles. */
function render_account( object $player ): void {
	$user = get_userdata( (int) $player->user_id );
	if ( $user && current_user_can( 'edit_user', $user->ID ) ) {
		printf( '<a href="%s">%s</a>', esc_url( get_edit_user_link( $user->ID ) ), esc_html( $user->display_name ) );
	} else {
		echo esc_html( $user ? $user->display_name : '—' );
	}
}

/** @param string|\WP_Error|null $outcome */
function render_player_page( object $player, $outcome, ?string $link ): void {
	$address = player_address( $player->id );
	render_outcome( $outcome );
	if ( $link ) {
		printf(
			'<div class="notice notice-success inline"><p><label>%s <input class="large-text code" readonly value="%s"></label></p></div>',
			esc_html__( 'Send this link to the player alone. It works once, within a day.', 'golf-solitaire' ),
			esc_attr( $link )
		);
	}
	printf( '<h2 class="golf-name"><bdi>%s</bdi></h2><p>', esc_html( as_typed( $player->name ) ) );
	if ( $player->user_id ) {
		echo esc_html__( 'A member, with the account of', 'golf-solitaire' ), ' ';
		render_account( $player );
	} else {
		esc_html_e( 'A guest', 'golf-solitaire' );
	}
	echo '</p><p class="golf-row">';
	render_button_link( screen_address( 'scores', array( 'player' => $player->id ) ), __( 'Their scores and replays', 'golf-solitaire' ) );
	echo '</p>';

	render_heading( __( 'Rename', 'golf-solitaire' ), __( 'The player cannot change a name that you have given.', 'golf-solitaire' ) );
	open_form( $address, 'rename' );
	printf( '<input type="text" name="name" dir="auto" required aria-label="%s" value="%s">', esc_attr__( 'Name', 'golf-solitaire' ), esc_attr( as_typed( $player->name ) ) );
	close_form( __( 'Rename', 'golf-solitaire' ) );

	if ( ! $player->user_id ) {
		render_heading( __( 'Hand the name back', 'golf-solitaire' ), __( 'If this guest has a new phone or has cleared their browser, a link gives them their name and scores again. If someone else has got hold of the name, withdraw first.', 'golf-solitaire' ) );
		open_form( $address, 'hand-back' );
		close_form( __( 'Make a link', 'golf-solitaire' ) );
		open_form( $address, 'withdraw' );
		close_form( __( 'Withdraw all links and browsers', 'golf-solitaire' ) );
	}

	render_heading( __( 'Ban', 'golf-solitaire' ), __( 'A banned player is in no table and cannot post. Their scores are kept, and come back if you lift the ban.', 'golf-solitaire' ) );
	open_form( $address, $player->is_banned ? 'unban' : 'ban' );
	close_form( $player->is_banned ? __( 'Lift the ban', 'golf-solitaire' ) : __( 'Ban this player', 'golf-solitaire' ) );

	render_heading( __( 'Erase for good', 'golf-solitaire' ), __( 'This deletes the player’s name, scores and saved progress, and ends any ban. A member keeps their WordPress account.', 'golf-solitaire' ) );
	open_form( $address, 'erase' );
	printf( '<label><input type="checkbox" name="sure" value="1" required> %s</label>', esc_html__( 'I understand that this cannot be undone', 'golf-solitaire' ) );
	close_form( __( 'Erase this player', 'golf-solitaire' ) );
}
